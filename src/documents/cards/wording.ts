import { formatDate } from '../../domain/dates';
import type { Locale } from '../../domain/language';
import { say, wordings } from '../../messages/wording';
import type { CardRevision } from './room-card';

const WORDING = wordings('room card', {
  title: 'Room card',
  titles: 'Room cards',
  fileName: 'room-cards',
  floor: 'Floor {floor}',
  allStages: 'All stages',
  revision: 'Revision {number}',
  revisionOf: 'Revision {number} of {date}',
  noRevision: 'Not agreed yet',
  printedOn: 'Printed on {date}',
  scan: 'Scan to see whether this card is still the current one.',
  notStandard: 'Differs from the standard',
  changedIn: 'Changed in revision {number}',
  standard: 'Standard: {held}',
  before: 'Changed. Before: {held}',
  moved: 'Changed: places, notes or quantity',
  leftOut: 'Do not fit',
  provisional: 'provisional',
  allProvisional: 'Nothing on this card is agreed yet. It may still change.',
  partlyProvisional: 'What is marked “provisional” is not agreed yet. It may still change.',
  empty: 'Nothing is to be fitted here in this stage.',
  incomplete: 'What is not agreed yet is missing from this card. Ask the site manager.',
  attachments: 'Attachments: {count}. Ask the site manager for them.',
  current: 'This card is current',
  currentAdvice: 'Nothing on it has changed since it was printed.',
  outdated: 'This card is out of date',
  outdatedAdvice: 'Do not build from it. Ask the site manager for a new card.',
  unknown: 'This card is not known',
  thisCard: 'This card',
  currentCard: 'The current card',
  checkedAt: 'Checked on {date} at {time}',
});

export type CardWords = (
  name: keyof typeof WORDING,
  values?: Record<string, string | number>,
) => string;

export function cardWordsIn(locale: Locale | undefined): CardWords {
  return (name, values) => say(WORDING[name], locale, values);
}

export function revisionText(revision: CardRevision | undefined, words: CardWords): string {
  if (!revision) return words('noRevision');
  return words('revisionOf', { number: revision.number, date: formatDate(revision.date) });
}
