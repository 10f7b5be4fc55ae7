import { changeMail } from '../../documents/mail/change-mail';
import { firstOf } from '../../domain/by-code';
import { lacksName } from '../../domain/account';
import { addressOn, hostedPageIn } from '../accounts/return-page';
import { holdsEmail, userWithEmail } from '../accounts/users';
import type { MailWriter } from '../base/mail/sender';
import { findPlacement } from '../catalogue/placements';
import type { CatalogueContext } from '../context';
import { companysOrder } from '../orders/project-orders';
import { findChange } from '../orders/stored-changes';
import { answeringBuyers } from './send-change';

/** `origin` is ours, from the settings and never from a request. */
export function changeMailWriter({ db, catalogues }: CatalogueContext, origin: string): MailWriter {
  return async ({ company_id: companyId, email, facts }) => {
    const { changeId } = JSON.parse(facts ?? '{}') as { changeId: number };
    const change = await findChange(db, companyId, changeId);
    // A mail that was held up must not ask for an answer that can no longer be given.
    if (change?.state !== 'waiting') return undefined;
    const order = await companysOrder(db, companyId, change.orderId);
    const { catalogue, apartment } = await findPlacement(
      { db, catalogues: await catalogues.list({ companyId }) },
      order.apartmentLayoutId,
    );
    if (!answeringBuyers(apartment, order).includes(email)) return undefined;

    const { company, project } = catalogue;
    const user = await userWithEmail(db, companyId, email);
    const account = user && holdsEmail(user) ? user : undefined;
    const { locale } = account ?? firstOf(order.revisions.slice(-1));
    const link = (page: string): string =>
      addressOn(hostedPageIn(locale, company, origin), `/${locale}/auth/${page}`, {
        project: String(project.id),
        apartment_layout_id: String(order.apartmentLayoutId),
        email,
        redirect: '/dashboard',
      });
    const content = changeMail(company, {
      ...{ ...change.record, locale, email, project, apartment },
      isSubstitution: change.substitution !== null,
      name: account && !lacksName(account) ? account.name : undefined,
      loginUrl: link('login'),
      registerUrl: account ? undefined : link('register'),
    });
    return { company, content };
  };
}
