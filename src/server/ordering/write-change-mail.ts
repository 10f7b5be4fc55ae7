import { changeMail } from '../../documents/mail/change-mail';
import type { BuyerReading } from '../../documents/mail/login-letter';
import { firstOf } from '../../domain/by-code';
import { lacksName } from '../../domain/account';
import type { Locale } from '../../domain/language';
import { addressOn, hostedPageIn } from '../accounts/return-page';
import { holdsEmail, userWithEmail } from '../accounts/users';
import type { Database } from '../base/database/open';
import type { MailWriter } from '../base/mail/sender';
import { findPlacement, type Placement } from '../catalogue/placements';
import type { CatalogueContext } from '../context';
import { companysOrder } from '../orders/project-orders';
import { findChange } from '../orders/stored-changes';
import { answeringBuyers } from '../orders/standings';

/** `origin` is ours, from the settings and never from a request. */
export function changeMailWriter({ db, catalogues }: CatalogueContext, origin: string): MailWriter {
  return async ({ company_id: companyId, email, facts }) => {
    const { changeId } = JSON.parse(facts ?? '{}') as { changeId: number };
    const change = await findChange(db, companyId, changeId);
    // A mail that was held up must not ask for an answer that can no longer be given.
    if (change?.state !== 'waiting') return undefined;
    const order = await companysOrder(db, companyId, change.orderId);
    const placement = await findPlacement(
      { db, catalogues: await catalogues.list({ companyId }) },
      order.apartmentLayoutId,
    );
    if (!answeringBuyers(placement.apartment, order).includes(email)) return undefined;

    const { company } = placement.catalogue;
    const { locale } = firstOf(order.revisions.slice(-1));
    const content = changeMail(company, {
      ...change.record,
      ...(await mailedBuyer(db, placement, email, { origin, locale, redirect: '/dashboard' })),
      isSubstitution: change.substitution !== null,
    });
    return { company, content };
  };
}

/** With links that lead to `redirect` through a login. `locale` is for a buyer without an account. */
export async function mailedBuyer(
  db: Database,
  placement: Placement,
  email: string,
  { origin, redirect, ...unknown }: { origin: string; locale: Locale; redirect: string },
): Promise<BuyerReading> {
  const { company, project } = placement.catalogue;
  const user = await userWithEmail(db, company.id, email);
  const account = user && holdsEmail(user) ? user : undefined;
  const { locale } = account ?? unknown;
  const link = authLinks(placement, email, origin, locale);
  return {
    ...{ locale, email, project, apartment: placement.apartment },
    name: account && !lacksName(account) ? account.name : undefined,
    loginUrl: link('login', { redirect }),
    registerUrl: account ? undefined : link('register', { redirect }),
  };
}

/** On the hosted page, since we cannot know which of the company's pages has the designer. */
export function authLinks(
  { id, catalogue }: Pick<Placement, 'id' | 'catalogue'>,
  email: string,
  origin: string,
  locale: Locale,
): (page: 'login' | 'register', parameters?: Record<string, string>) => string {
  const hosted = hostedPageIn(locale, catalogue.company, origin);
  const place = { project: String(catalogue.project.id), apartment_layout_id: String(id), email };
  return (page, parameters) =>
    addressOn(hosted, `/${locale}/auth/${page}`, { ...place, ...parameters });
}
