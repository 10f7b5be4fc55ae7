import { guestMail, type GuestMailFacts } from '../../documents/mail/guest-mail';
import { checkedEmail } from '../accounts/fields';
import type { Database } from '../base/database/open';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { DAY, HOUR } from '../base/instants';
import { addMail } from '../base/mail/queue';
import type { MailWriter } from '../base/mail/sender';
import type { Limit } from '../base/rate-limiter';
import { companyWithId } from '../catalogue/find-company';
import type { ServerContext } from '../context';
import { readDesignLink } from './design-link';
import { apartmentName } from './preview';
import { mailableLink } from './short-links';

/** docs/reference/limits.md states these. */
function limits(client: string, companyId: number, to: string): Limit[] {
  return [
    { key: ['guest mails', client], max: 30, windowMs: HOUR },
    { key: ['guest mails', client, companyId, to], max: 5, windowMs: HOUR },
    { key: ['guest mails', companyId, to], max: 20, windowMs: DAY },
  ];
}

export function answerGuestLink(answer: Answer, context: ServerContext): void {
  answer('guestLink', async ({ body, client, admit }) => {
    const company = await companyWithId(context.db, body.companyId);
    admit(company);
    const to = checkedEmail(body.email);
    const link = await readDesignLink(context, body.homeDesignerUrl);
    const { place } = link;
    if (place.catalogue.company.id !== company.id) throw new ApiError('invalid-link');
    for (const limit of limits(client, company.id, to)) await context.limiter.enforce(limit);

    const url = await mailableLink(context.db, context.linkOrigin(), company.id, link.url);
    const facts: GuestMailFacts = { locale: body.lang, apartment: apartmentName(place), url };
    await addMail(context.db, { companyId: company.id, to, kind: 'guest-link', facts });
    return { data: {} };
  });
}

export function guestMailWriter(db: Database): MailWriter {
  return async ({ company_id, facts }) => {
    const company = await companyWithId(db, company_id);
    return { company, content: guestMail(company, JSON.parse(facts ?? '{}') as GuestMailFacts) };
  };
}
