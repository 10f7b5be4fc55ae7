import type { BodyOf } from '../../contract/endpoints';
import type { BoardApartment } from '../../contract/office';
import { normalEmail } from '../../domain/account';
import { firstOf } from '../../domain/by-code';
import { dateIn, isPast } from '../../domain/dates';
import type { ApartmentStage } from '../../domain/order/stages';
import { accountsOf, asClient } from '../accounts/accounts-of';
import { changePackages, type Acting } from '../accounts/acting';
import { recordEvent } from '../audit/record-event';
import type { Database } from '../base/database/open';
import { hashOf } from '../base/hash';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import { inTurns } from '../base/in-turns';
import { fromNow, MINUTE } from '../base/instants';
import type { Settings } from '../base/settings';
import { findApartment, todayIn, type FoundApartment } from '../catalogue/apartments';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import { orderOutlines } from '../orders/project-orders';
import type { BuyerContext } from './context';
import { aboutStage, latest, loadMailLog, localeOfBuyer, queueBuyerMail } from './mail-log';
import { isNewToOrder, NO_STAGE, stillOpen } from './open-stages';
import { queueNotices } from './reminders';

/** docs/reference/limits.md states this. */
const RETRY_WINDOW_MS = 10 * MINUTE;

export function answerInvitations(answer: Answer, context: BuyerContext): void {
  /** Mails in the company's turn, and gives the apartments as they are after it. */
  async function mailBuyers(
    caller: Caller,
    project: string,
    apartmentIds: number[],
    queue: (acting: Acting, catalogue: StoredCatalogue) => Promise<number>,
  ): Promise<{ count: number; apartments: BoardApartment[] }> {
    const asked = await context.catalogues.one({ companyId: caller.company.id, project });
    const { catalogue, count } = await changePackages(context, caller, null, async (acting) => {
      const catalogue = firstOf(
        acting.catalogues.filter(({ project }) => project.id === asked.project.id),
      );
      return { catalogue, count: await queue(acting, catalogue) };
    });
    return { count, apartments: (await context.readBoard(catalogue, apartmentIds)).apartments };
  }

  answer('inviteBuyers', async ({ caller, params: { project }, body }) => {
    if (body.locale && !caller.company.locales.includes(body.locale)) {
      throw new ApiError('invalid-request', 'locale');
    }
    const { count, apartments } = await mailBuyers(caller, project, body.apartment_ids, (...turn) =>
      invite(...turn, context.settings, body),
    );
    return { data: { invited: count, apartments } };
  });

  answer('remindBuyers', async ({ caller, params: { project }, body }) => {
    const { count, apartments } = await mailBuyers(caller, project, body.apartment_ids, (...turn) =>
      remind(...turn, context.settings, body),
    );
    return { data: { reminded: count, apartments } };
  });
}

/** Those of the buyers asked for who can still confirm, with those stages, or are new to an order. */
async function openBuyers(
  db: Database,
  catalogue: StoredCatalogue,
  { apartment_ids, email: only }: BodyOf<'remindBuyers'>,
): Promise<(FoundApartment & { email: string; stages: ApartmentStage[] })[]> {
  const orders = await orderOutlines(db, { projectId: catalogue.project.id });
  const today = todayIn(catalogue);
  const current = new Set(catalogue.apartments.map(({ id }) => id));
  const inTime = (found: FoundApartment): ApartmentStage[] =>
    stillOpen(found, orders).filter(({ deadline }) => !isPast(deadline, today));
  return [...new Set(apartment_ids)]
    .filter((id) => current.has(id) || !orders.has(id))
    .map((id) => findApartment([catalogue], id))
    .flatMap((found) =>
      found.apartment.buyers.map((email) => {
        const isNew = isNewToOrder(orders.get(found.apartment.id), found.apartment, email);
        return { email, stages: isNew ? [NO_STAGE] : inTime(found), ...found };
      }),
    )
    .filter(({ stages }) => stages.length > 0)
    .filter(({ email }) => only === undefined || email === normalEmail(only));
}

/** Of the stage that is due first. Nobody is reminded of one twice in a day, so a retry sends nothing. */
async function remind(
  { db, actor }: Acting,
  catalogue: StoredCatalogue,
  settings: Settings,
  body: BodyOf<'remindBuyers'>,
): Promise<number> {
  const mailsTo = await loadMailLog(db, settings, catalogue.project.id);
  const today = todayIn(catalogue);
  const due = (await openBuyers(db, catalogue, body)).flatMap(({ email, apartment, stages }) => {
    const dated = stages.filter(({ deadline }) => deadline);
    dated.sort((a, b) => String(a.deadline).localeCompare(String(b.deadline)));
    const stage = dated[0] ?? firstOf(stages);
    const mails = mailsTo(email, apartment.id);
    const last = latest(aboutStage(mails, stage), 'reminder');
    const isReminded =
      last?.deadline === (stage.deadline ?? null) &&
      dateIn(catalogue.project.timezone, new Date(last.at)) === today;
    if (!latest(mails, 'invitation') || isReminded || stage === NO_STAGE) return [];
    return { email, apartment_id: apartment.id, stage };
  });
  return queueNotices(db, catalogue, mailsTo, { kind: 'reminder', due, actor });
}

async function invite(
  { db, actor }: Acting,
  catalogue: StoredCatalogue,
  settings: Settings,
  body: BodyOf<'inviteBuyers'>,
): Promise<number> {
  const { company, project } = catalogue;
  const mailsTo = await loadMailLog(db, settings, project.id);
  const request = hashOf(JSON.stringify([actor.id, body]));
  const retriedSince = body.request_id ? '' : fromNow(-RETRY_WINDOW_MS);
  const invitees = (await openBuyers(db, catalogue, body)).filter(({ apartment, email }) => {
    const earlier = mailsTo(email, apartment.id).filter(
      ({ counts, kind }) => counts && kind === 'invitation',
    );
    if (!body.again) return earlier.length === 0;
    return !earlier.some((mail) => mail.request === request && mail.at > retriedSince);
  });

  const emails = invitees.map(({ email }) => email);
  const accounts = await accountsOf(db, company.id, emails);
  for await (const turn of inTurns(invitees)) {
    for (const { apartment, email, stages } of turn) {
      const account = accounts.get(email);
      const locale =
        body.locale ?? localeOfBuyer(mailsTo(email), account) ?? firstOf(company.locales);
      // The new one takes their place, so that none of them can be sent again beside it.
      const unsent = mailsTo(email, apartment.id).filter(
        ({ kind, counts }) => kind === 'invitation' && !counts,
      );
      for (const { mail_id } of unsent)
        await db.deleteFrom('mails').where('id', '=', mail_id).execute();
      const is_locale_chosen = Number(
        body.locale !== undefined || unsent.some((mail) => mail.is_locale_chosen),
      );
      await queueBuyerMail(
        db,
        company.id,
        { project_id: project.id, email, kind: 'invitation', locale, is_locale_chosen, request },
        stages.map((stage) => ({ apartment_id: apartment.id, stage })),
      );
      await recordEvent(db, {
        companyId: company.id,
        projectId: project.id,
        apartmentId: apartment.id,
        actor,
        client: asClient(email, account),
        action: 'invite',
        details: { email, locale },
      });
    }
  }
  return invitees.length;
}
