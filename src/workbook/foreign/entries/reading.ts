import type { Mapping } from '../../../domain/catalogue/tables';
import type { Locale } from '../../../domain/language';
import { cause, type Cause } from '../../causes/cause';
import { nearestHint } from '../../nearest';
import { quoted, type Findings } from '../../problem';
import { inWords } from '../column-words';
import type { Project } from '../project';
import { headerOf } from '../survey/column';
import type { Survey } from '../survey/survey-sheet';
import { languageOfHeaders, languageOfTexts } from '../words/languages';
import type { Entry, Statements } from './entry';

/** What the readers of the three tables share. */
export interface Reading {
  surveys: Survey[];
  project: Project;
  mapping: Mapping;
  /** A layout or a room that the project lacks is made, and not refused. */
  makesMissing: boolean;
  statements: Statements;
  findings: Findings;
}

/** Each hint looks through all names, and nobody reads thousands of them. */
const MOST_HINTS = 200;

export function hintFor(
  { findings }: Reading,
  text: string,
  known: () => Iterable<string>,
): Cause[] {
  return findings.problems.length < MOST_HINTS ? nearestHint(text, known()) : [];
}

export function unknown(
  reading: Reading,
  column: string,
  text: string,
  known: () => Iterable<string>,
): Cause {
  return cause(
    'unknown-reference',
    { column: inWords(column), text: quoted(text) },
    hintFor(reading, text, known),
  );
}

/** For the name of something that a table makes. */
export function languageOf({ list }: Entry, { language }: Project, text: string): Locale {
  const named = list.columns.find(({ role }) => role.startsWith('name_'))?.role.slice(-2) as
    Locale | undefined;
  return (
    languageOfTexts([text], named ?? languageOfHeaders(list.columns.map(headerOf))) ?? language
  );
}

/** `2. KÖÖGI TAGASEIN:` gives `Köögi tagasein`. */
export function asName(text: string): string {
  const bare =
    text.replace(
      /^(?:\d+(?:\.\d+)*[.)]?|[IVX]+[.)]|[A-Z][.)]) +(?=\p{L})|^[-–=*# ]+|[-–=*: ]+$/gu,
      '',
    ) || text;
  const isShouted = bare.length > 3 && bare === bare.toUpperCase();
  return isShouted ? bare.charAt(0) + bare.slice(1).toLowerCase() : bare;
}
