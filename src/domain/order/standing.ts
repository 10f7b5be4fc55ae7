import type { CalendarDate } from '../catalogue/catalogue';
import { isPast } from '../dates';

export const OBSTACLES = ['not-buyer', 'already-confirmed', 'deadline-passed'] as const;

/** Why someone cannot confirm a package for an apartment. */
export type Obstacle = (typeof OBSTACLES)[number];

export interface StandingFacts {
  /** The verified e-mail of the user whose package it is is among the apartment's buyers. */
  isBuyer: boolean;
  /** Staff are acting for that user. */
  isHelped: boolean;
  /** Nothing is left that they could confirm in this planning variant. */
  isConfirmed: boolean;
  /** The latest of the open stages'. */
  deadline: CalendarDate | undefined;
  /** In the project's time zone. */
  today: CalendarDate;
}

/** A stranger learns nothing else about the apartment, so that obstacle comes first. */
export function obstacleOf(facts: StandingFacts): Obstacle | undefined {
  if (!facts.isBuyer) return 'not-buyer';
  if (facts.isConfirmed) return 'already-confirmed';
  return !facts.isHelped && isPast(facts.deadline, facts.today) ? 'deadline-passed' : undefined;
}
