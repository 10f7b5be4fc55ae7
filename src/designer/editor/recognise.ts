import { groupBy } from '../../domain/by-code';
import { namesOf, type Row } from './draft';

export const PLAN_COLUMNS = ['plan', 'kitchen_plan', 'electrical_plan', 'wardrobe_plans'] as const;

export type PlanColumn = (typeof PLAN_COLUMNS)[number];

/** Gives the code of the one thing that a text names, and nothing where it could be two. */
export type Recogniser = (text: string) => string | undefined;

const LONGEST_PHRASE = 12;
/** A shorter number is more often a count or a copy's number than a code. */
const TELLING_DIGITS = 4;
/** What cameras count up, and what copying adds. */
const NOISE = /\b(IMG|DSC[NF]?|PXL|DJI|IMAGE|PHOTO|FOTO)( ?\d+\b)*|\b(COPY|KOPIE|KOOPIA)\b/g;
const LONGEST_TITLE = 8;
const SEE = /^(VT|VAATA|SEE|SIEHE|СМ)$/;
const TYPE_WORD = /(TUUP|TYPE?|ТИП|LAYOUT)$/;

const OTHER_PLANS: [PlanColumn, RegExp][] = [
  [
    'electrical_plan',
    /ELEKTRI ?(PLAAN|PAIGALD)|ELECTRICAL (PLAN|LAYOUT)|ELEKTRO(PLAN|INSTALL)|ПЛАН ЭЛЕКТР/,
  ],
  ['kitchen_plan', /KOOGI ?(PLAAN|JOONIS)|KITCHEN (PLAN|LAYOUT)|KUCHENPLAN|ПЛАН КУХНИ/],
];

/** Without case, accents or punctuation. A file's name has an x where a size has a ×. */
function wordsIn(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return plain.replace(/(\d) ?[×XХ] ?(?=\d)/g, '$1X').match(/[\p{L}\d]+/gu) ?? [];
}

/** `FL-001` and `fl001` are the same, and `FL-1` is not. */
function keyOf(words: string[]): string {
  return (words.join(' ').match(/\p{L}+|\d+/gu) ?? []).join(' ');
}

interface Mention {
  key: string;
  from: number;
  to: number;
  things: { code: string; isName: boolean }[];
}

/** Finds whole words that are a thing's code or name, and are not part of a longer one. */
function mentionsOf(rows: Row[], column: string): (words: string[]) => Mention[] {
  const known = groupBy(
    rows.flatMap((row) => {
      const { [column]: code, product_code: productCode = '' } = row.cells;
      const texts = [code ?? '', productCode, ...Object.values(namesOf(row))];
      return code
        ? texts.map((text, at) => ({ code, isName: at > 1, key: keyOf(wordsIn(text)) }))
        : [];
    }),
    ({ key }) => key,
  );
  return (words) => {
    const mentions: Mention[] = [];
    for (let from = 0; from < words.length; from += 1) {
      const reached = Math.max(from, mentions.at(-1)?.to ?? 0);
      for (let to = Math.min(words.length, from + LONGEST_PHRASE); to > reached; to -= 1) {
        const key = keyOf(words.slice(from, to));
        const things = known.get(key);
        if (!things) continue;
        mentions.push({ key, from, to, things });
        break;
      }
    }
    return mentions;
  };
}

/** The first kind of evidence that there is decides, and only if it points at one thing. */
function onlyOne(...evidence: Mention[][]): string | undefined {
  const mentions = evidence.find((some) => some.length > 0) ?? [];
  const [code, other] = new Set(mentions.flatMap(({ things }) => things.map((one) => one.code)));
  return other === undefined ? code : undefined;
}

function isCode({ key, things }: Mention): boolean {
  return /\d/.test(key) && things.some(({ isName }) => !isName);
}

/** For a photo's name without its ending: by a material's code, product code or name. */
export function materialRecogniser(materials: Row[]): Recogniser {
  const mentionsIn = mentionsOf(materials, 'material');
  function read(words: string[]): Mention[] {
    return mentionsIn(words).filter((mention) => {
      const { key, from, to } = mention;
      if (/^[\d ]+$/.test(key))
        return key.length >= TELLING_DIGITS || (from === 0 && to === words.length);
      // "Oak grey" is not the material "Oak", but "Oak 2" is its second photo.
      const isLast = /^\d{0,2}$/.test(words.slice(to).join(' '));
      // A maker may stand before a longer name.
      return isCode(mention) || (isLast && from <= (key.includes(' ') ? 1 : 0));
    });
  }
  return (name) => {
    const words = wordsIn(wordsIn(name).join(' ').replace(NOISE, ''));
    const readings = /[ _(]\d\d?\)?$/.test(name) ? [words, words.slice(0, -1)] : [words];
    const [code, other] = new Set(
      readings.map(read).flatMap((mentions) => onlyOne(mentions.filter(isCode), mentions) ?? []),
    );
    const namesAnother = mentionsIn(words).some(
      ({ key, things }) =>
        key.includes(' ') && things.every((one) => one.isName && one.code !== code),
    );
    return other === undefined && !namesAnother ? code : undefined;
  };
}

/** For all the text of a plan's page, which is full of numbers that mean other things. */
export function layoutRecogniser(layouts: Row[]): Recogniser {
  const mentionsIn = mentionsOf(layouts, 'layout');
  return (text) => {
    const words = wordsIn(text);
    const mentions = mentionsIn(words);
    const called = mentions.filter(
      ({ from, to }) => TYPE_WORD.test(words[from - 1] ?? '') || to - from === words.length,
    );
    const telling = mentions.filter(({ key }) => key.length > 2 && /\p{L}/u.test(key));
    // "1 a" in a sentence is not the layout 1A.
    const codes = telling.filter((one) => isCode(one) && one.to - one.from === 1);
    return onlyOne(called, codes, telling);
  };
}

/** By a title, and not by a note that points to another plan. */
export function planColumnFor(text: string): PlanColumn {
  const titles = text
    .split('\n')
    .map(wordsIn)
    .filter((words) => words.length <= LONGEST_TITLE && !words.some((word) => SEE.test(word)));
  const plain = titles.map((words) => words.join(' ')).join('\n');
  return OTHER_PLANS.find(([, words]) => words.test(plain))?.[0] ?? 'plan';
}
