import type { CalendarDate } from '../catalogue/catalogue';
import { daysBetween, isPast } from '../dates';

/** How many days before a deadline its reminders go, nearest first. */
const REMINDER_DAYS = [3, 14];

/** Which reminder's turn it is on this day. Each lasts until the next, so a late one still goes. */
export function reminderTurn(deadline: CalendarDate, day: CalendarDate): number | undefined {
  const daysLeft = daysBetween(day, deadline);
  return daysLeft < 0 ? undefined : REMINDER_DAYS.find((days) => daysLeft <= days);
}

/**
 * One mail to a turn. `heardOn` are the days on which the buyer was told of this very deadline,
 * so an invitation stands in for the reminder of its turn, and a new deadline starts afresh.
 */
export function isReminderDue(
  deadline: CalendarDate,
  today: CalendarDate,
  heardOn: CalendarDate[],
): boolean {
  const turn = reminderTurn(deadline, today);
  return turn !== undefined && heardOn.every((day) => daysBetween(day, deadline) > turn);
}

/**
 * Whether a buyer must hear of a deadline. `told` is what they last heard, where null is "none".
 * One that has passed is news only to someone who believes that they still have time.
 */
export function isNews(
  deadline: CalendarDate | null,
  told: CalendarDate | null | undefined,
  today: CalendarDate,
): boolean {
  if (deadline === (told ?? null)) return false;
  if (!isPast(deadline ?? undefined, today)) return true;
  return told !== undefined && !isPast(told ?? undefined, today);
}
