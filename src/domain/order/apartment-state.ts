import type { CalendarDate } from '../catalogue/catalogue';
import { isPast } from '../dates';

/** In the order that a sale goes through them. */
export const APARTMENT_STATES = [
  'unsold',
  'not-invited',
  'invited',
  'designing',
  'confirmed',
  'overdue',
] as const;

export type ApartmentState = (typeof APARTMENT_STATES)[number];

export interface ApartmentFacts {
  /** It has a buyer, or the workbook calls it sold. */
  isSold: boolean;
  /** One of its present buyers has been invited. */
  isInvited: boolean;
  /** One of its present buyers has a package for it. */
  isDesigned: boolean;
  /** No stage is open. */
  isConfirmed: boolean;
  /** That of an overdue stage, if there is one. */
  deadline: CalendarDate | undefined;
  /** In the project's time zone. */
  today: CalendarDate;
}

/** The first row that holds decides. */
const STATE_TABLE: [ApartmentState, (facts: ApartmentFacts) => boolean][] = [
  ['confirmed', ({ isConfirmed }) => isConfirmed],
  ['unsold', ({ isSold }) => !isSold],
  ['overdue', ({ deadline, today }) => isPast(deadline, today)],
  ['designing', ({ isDesigned }) => isDesigned],
  ['invited', ({ isInvited }) => isInvited],
];

export function stateOf(facts: ApartmentFacts): ApartmentState {
  return STATE_TABLE.find(([, holds]) => holds(facts))?.[0] ?? 'not-invited';
}

export const STAGE_STATES = ['not-begun', 'designing', 'agreed', 'overdue'] as const;

export type StageState = (typeof STAGE_STATES)[number];
