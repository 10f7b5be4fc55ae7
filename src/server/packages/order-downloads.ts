import ical from 'ical-generator';
import type { Standing } from '../../contract/saved-packages';
import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import { textIn, type Locale } from '../../domain/language';
import { say, wordings } from '../../messages/wording';
import { actFor } from '../accounts/acting';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { MINUTE } from '../base/instants';
import { findPlacement, type Placement } from '../catalogue/placements';
import type { ServerContext } from '../context';
import { storedAttachment } from '../files/attachments';
import { downloadReply } from '../files/signed-links';
import { keepTemporarily } from '../files/temporary-files';
import { acceptedFile } from '../orders/accepted-lines';
import { seenOrder } from '../orders/seen-orders';
import { standingIn } from '../orders/standings';

const WORDS = wordings('calendar', {
  deadline: 'Last day to confirm your choices',
  file: 'deadlines',
});

const CALENDARS_BY_USER = { max: 30, windowMs: 10 * MINUTE };

/** What an apartment's buyers can download besides PDFs. */
export function answerOrderDownloads(answer: Answer, context: ServerContext): void {
  const { db, storage, limiter } = context;

  answer('deadlineCalendar', async (call) => {
    const acting = await actFor(context, call.caller, call.query.user_id);
    const placement = await findPlacement(acting, call.query.apartment_layout_id);
    const { stages } = await standingIn(acting, placement);
    if (stages.length === 0) throw new ApiError('not-buyer');
    await limiter.enforce({ key: ['calendars', acting.actor.id], ...CALENDARS_BY_USER });
    const locale = call.locale ?? acting.user.locale;
    const calendar = calendarOf(placement, stages, locale, call.serverOrigin);
    return downloadReply(db, call, {
      file: await keepTemporarily(storage, Buffer.from(calendar)),
      name: `${say(WORDS.file, locale)}.ics`,
      type: 'text/calendar; charset=utf-8',
    });
  });

  answer('agreedFile', async (call) => {
    const { params, query } = call;
    const acting = await actFor(context, call.caller, query.user_id);
    const order = await seenOrder(acting, await findPlacement(acting, query.apartment_layout_id));
    const attachment =
      order?.sheet.lines
        .flatMap(({ special }) => (special?.id === params.id ? special.files : []))
        .find(({ id }) => id === params.fileId) ?? (await acceptedFile(acting, params));
    if (!attachment) throw new ApiError('package-not-found');
    return downloadReply(db, call, storedAttachment(attachment));
  });
}

function calendarOf(
  { catalogue: { project }, apartment }: Placement,
  stages: Standing['stages'],
  locale: Locale,
  serverOrigin: string,
): string {
  const place = `${project.name} ${apartmentLabel(apartment)}`;
  const calendar = ical({ prodId: { company: 'Home Designer', product: 'Deadlines' } });
  for (const { code, name, deadline, is_open, is_overdue } of stages) {
    if (!deadline || !is_open || is_overdue) continue;
    calendar.createEvent({
      // With the same id and a higher sequence, a later download moves the event that it made.
      id: `${apartment.id}-${encodeURIComponent(code)}@${new URL(serverOrigin).hostname}`,
      sequence: Math.floor(Date.now() / MINUTE),
      allDay: true,
      start: new Date(`${deadline}T00:00:00Z`),
      summary: [say(WORDS.deadline, locale), textIn(name, locale), place]
        .filter(Boolean)
        .join(' · '),
    });
  }
  return calendar.toString();
}
