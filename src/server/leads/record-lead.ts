import type { Apartment } from '../../domain/catalogue/catalogue';
import { encodeDesign } from '../../domain/design/link';
import { quote } from '../../domain/design/quote';
import { isStaffAlone, type Acting } from '../accounts/acting';
import { emailToVerify } from '../accounts/users';
import type { UserRow } from '../base/database/account-tables';
import { DAY, now } from '../base/instants';
import { createRateLimiter } from '../base/rate-limiter';
import type { Settings } from '../base/settings';
import { priceListOf } from '../catalogue/price-lists';
import { announce } from '../events/announce';
import { titleOf } from '../packages/find-package';
import type { OnSaved } from '../packages/steps/save';

/** docs/reference/limits.md states it. Each mails the sales address. */
const QUOTES_BY_ACCOUNT = { max: 10, windowMs: DAY };

/** The address to reach them at. One who has not verified may have corrected theirs. */
export function contactOf(user: UserRow): string | null {
  return user.email_verified_at ? user.email : emailToVerify(user);
}

/**
 * A quote request keeps the design that it was made with. A visitor's other saves for an unsold
 * apartment make one lead, which follows the latest of them.
 */
export function leadRecorder(settings: Settings): OnSaved {
  return async (acting, { source, apartmentLayout, priceList, design }, saved, wantsQuote) => {
    const { db, actor, user } = acting;
    const { catalogue, apartment } = apartmentLayout;
    if (isStaffAlone(acting)) return;
    if (!wantsQuote && !isVisitor(acting, apartment)) return;

    const { lines, total_cents } = quote(priceList, design);
    const content = {
      name: user.name,
      email: contactOf(user),
      locale: user.locale,
      is_subscribed: user.is_subscribed,
      apartment_layout_id: apartmentLayout.id,
      package_name: JSON.stringify(titleOf({ ...source, saved })),
      design: encodeDesign(priceListOf(apartmentLayout), design),
      total_cents,
      has_on_request: Number(lines.some((line) => line.on_request)),
      saved_at: now(),
    };
    const earlier = await db
      .selectFrom('leads')
      .select(['id', 'kind', 'apartment_layout_id', 'design', 'handled_at'])
      .where((row) => row.and({ user_id: user.id, apartment_id: apartment.id }))
      .execute();

    if (wantsQuote) {
      const isRepeat = earlier.some(
        (lead) =>
          lead.kind === 'quote' &&
          lead.handled_at === null &&
          lead.apartment_layout_id === content.apartment_layout_id &&
          lead.design === content.design,
      );
      if (isRepeat) return;
      const limit = { key: ['quote requests', user.id], ...QUOTES_BY_ACCOUNT };
      await createRateLimiter(db, settings).enforce(limit);
    } else if (earlier.length > 0) {
      const id = earlier.find((lead) => lead.kind === 'design')?.id ?? 0;
      await db.updateTable('leads').set(content).where('id', '=', id).execute();
      return;
    }

    const kind = wantsQuote ? 'quote' : 'design';
    const { id } = await db
      .insertInto('leads')
      .values({
        ...content,
        company_id: user.company_id,
        project_id: catalogue.project.id,
        apartment_id: apartment.id,
        user_id: user.id,
        kind,
        created_at: content.saved_at,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const data = { lead_id: id, kind, total_cents } as const;
    await announce(db, { type: 'lead.made', apartmentId: apartment.id, actorId: actor.id, data });
  };
}

/** The company already knows an apartment's own buyers, and whoever staff are helping. */
function isVisitor({ user, byStaff }: Acting, { status, buyers }: Apartment): boolean {
  return !byStaff && status !== 'sold' && !buyers.includes(contactOf(user) ?? '');
}
