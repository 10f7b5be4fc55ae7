import type { EventPlace } from '../../contract/webhook-events';
import { noticeMail, type News } from '../../documents/mail/notice-mail';
import { firstOf } from '../../domain/by-code';
import { TOPIC_OF, type EventType, type Happening, type Topic } from '../../domain/events';
import type { Locale } from '../../domain/language';
import { addressOn, hostedPageIn } from '../accounts/return-page';
import type { MailWriter } from '../base/mail/sender';
import type { CatalogueContext } from '../context';
import { listenersOf } from '../events/notices';
import { readLeads } from '../leads/read-leads';
import { mailableLink } from '../sharing/short-links';

type Told = Happening & { data: EventPlace };

/** `origin` is ours, from the settings and never from a request. */
export function noticeMailWriter(context: CatalogueContext, origin: string): MailWriter {
  const { db } = context;
  return async ({ id, company_id: companyId, email, kind }) => {
    const listener = (await listenersOf(db, companyId)).find((one) => one.email === email);
    const isForSales = kind === 'sales-notice';
    // Since it was queued, its reader may have lost their role or asked for no more.
    const isWanted = (topic: Topic): boolean =>
      isForSales || (listener !== undefined && listener.paceOf(topic) !== 'never');
    const rows = await db
      .selectFrom('notices')
      .innerJoin('events', 'events.id', 'event_id')
      .select(['type', 'data'])
      .where('mail_id', '=', id)
      .orderBy('events.id')
      .execute();
    const events = rows
      .filter(({ type }) => isWanted(TOPIC_OF[type as EventType]))
      .map(({ type, data }) => ({ type, data: JSON.parse(data) as unknown }) as Told);

    const catalogues = await context.catalogues.list({ companyId });
    const { company } = firstOf(catalogues);
    const locale: Locale = listener?.locale ?? firstOf(company.locales);
    const inOffice = (path: string): string =>
      addressOn(hostedPageIn(locale, company, origin), `/${locale}/office${path}`);
    const ids = events.flatMap(({ data }) => ('lead_id' in data ? data.lead_id : []));
    const leads = await readLeads({ db, catalogues, origin, locale }, { ids });

    const news = events.flatMap((event): News | [] => {
      const { data } = event;
      const project = catalogues.find((one) => one.project.id === data.project_id)?.project;
      const lead = leads.find((one) => 'lead_id' in data && one.id === data.lead_id);
      if (!project || (event.type === 'lead.made' && !lead)) return [];
      const apartment = { building: data.building, number: data.apartment };
      return { event, project, apartment, lead, url: inOffice(pathOf(event)) };
    });
    const [first] = news;
    if (!first) return undefined;
    const lead = news.length === 1 ? first.lead : undefined;
    if (lead) lead.design_url = await mailableLink(db, origin, companyId, lead.design_url);

    const content = noticeMail(company, {
      ...{ locale, news, isForSales },
      isDaily: kind === 'daily-notice',
      officeUrl: inOffice(''),
      choicesUrl: inOffice('/notifications'),
    });
    return { company, content, userId: listener?.id, replyTo: lead?.email ?? undefined };
  };
}

function pathOf({ data }: Told): string {
  if ('lead_id' in data) return `/${data.project_id}/leads`;
  if ('request_id' in data) return `/${data.project_id}/requests/${data.request_id}`;
  return `/${data.project_id}/board/${data.apartment_id}`;
}
