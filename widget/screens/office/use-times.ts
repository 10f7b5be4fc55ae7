import { dateIn, formatDate } from '../../../src/domain/dates';
import { useOffice } from './office-context';

export interface Times {
  /** `31.05.2035` */
  day: (instant: string) => string;
  /** `31.05.2035 14:05` */
  moment: (instant: string) => string;
  isToday: (instant: string) => boolean;
}

/** In the project's time zone, as its deadlines are. */
export function useTimes(): Times {
  const timeZone = useOffice().project.timezone;
  const day = (instant: string): string => formatDate(dateIn(timeZone, new Date(instant)));
  const clock = (instant: string): string =>
    new Date(instant).toLocaleTimeString('de-DE', { timeZone, timeStyle: 'short' });
  const isToday = (instant: string): boolean => day(instant) === day(new Date().toISOString());
  return { day, isToday, moment: (instant) => `${day(instant)} ${clock(instant)}` };
}
