import type { CalendarDate } from './catalogue/catalogue';

const DAY_MS = 24 * 60 * 60 * 1000;

/** In calendar days, so a change of the clocks makes no difference. */
export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The deadline's own day still counts. */
export function isPast(deadline: CalendarDate | undefined, today: CalendarDate): boolean {
  return deadline !== undefined && today > deadline;
}

/** By time zone. Making a format takes many times longer than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function dateIn(timeZone: string, instant: Date): CalendarDate {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const parts = format.formatToParts(instant);
  const part = (type: string): string | undefined => parts.find((one) => one.type === type)?.value;
  return `${part('year')}-${part('month')}-${part('day')}`;
}

/** `31.05.2035` in every language. */
export function formatDate(date: CalendarDate): string {
  return date.split('-').reverse().join('.');
}
