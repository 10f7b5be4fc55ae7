import { requestMail } from '../../documents/mail/request-mail';
import { firstOf } from '../../domain/by-code';
import { amountOf } from '../../domain/order/revisions';
import { userWithId } from '../accounts/users';
import type { MailWriter } from '../base/mail/sender';
import type { CatalogueContext } from '../context';
import { mailedBuyer } from '../ordering/write-change-mail';
import { requestToday } from './find-request';
import { loadRequests } from './stored-requests';

/** `origin` is ours, from the settings and never from a request. */
export function requestMailWriter(
  { db, catalogues }: CatalogueContext,
  origin: string,
): MailWriter {
  return async ({ company_id: companyId, email, facts }) => {
    const { requestId, entryId } = JSON.parse(facts ?? '{}') as Record<string, number>;
    const key = { id: requestId, company_id: companyId };
    const [request] = await loadRequests(db, (row) => row.and(key));
    const entry = request?.entries.find(({ id }) => id === entryId);
    if (!request || !entry) return undefined;
    const { placement, isOrphaned, open } = await requestToday(
      { db, catalogues: await catalogues.list({ companyId }) },
      request,
    );
    if (isOrphaned || !placement.apartment.buyers.includes(email)) return undefined;
    // A mail that was held up must not ask for an answer that can no longer be given.
    if (entry.offer && open?.entry !== entry) return undefined;

    const { company } = placement.catalogue;
    const asker = await userWithId(db, request.entries[0]?.user_id ?? 0);
    const reader = await mailedBuyer(db, placement, email, {
      ...{ origin, locale: asker?.locale ?? firstOf(company.locales) },
      redirect: `/dashboard/requests/${request.id}`,
    });
    const offer = request.entries.findLast((one) => one.offer && one.id <= entry.id)?.offer;
    const content = requestMail(company, {
      ...{ ...reader, ...entry, subject: request.subject },
      offer: entry.offer || entry.acceptance ? offer : undefined,
      amountCents: entry.acceptance?.effect.amount_cents ?? (open && amountOf(open.outcome.moved)),
      isChange: entry.acceptance?.effect.waits_for.length === 0,
    });
    return { company, content };
  };
}
