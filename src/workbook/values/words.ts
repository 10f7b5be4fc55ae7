import type {
  ApartmentStatus,
  Pattern,
  RoomType,
  SymbolSet,
} from '../../domain/catalogue/catalogue';
import type { Device, HelpTopic } from '../../domain/catalogue/help';
import { isLocale, LOCALES, type Locale } from '../../domain/language';
import { cause } from '../causes/cause';
import { quoted, Unreadable } from '../problem';
import { EURO, foreignCurrencyIn } from './currency';
import type { Parser } from './parser';
import { line, listOf } from './texts';

/** For each meaning, the other ways to write it. */
type Vocabulary<Meaning extends string> = Record<Meaning, string>;

const ANSWERS: Vocabulary<'yes' | 'no'> = {
  yes: 'y, jah, ja, j, да, true, wahr, tõene, x, ×, ✓, ✔, 1',
  no: 'n, ei, nein, нет, false, falsch, väär, -, –, —, 0',
};

const STATUSES: Vocabulary<ApartmentStatus> = {
  available:
    'free, for sale, unsold, not sold, vacant, vaba, saadaval, müügis, müümata, frei, verfügbar, verfuegbar, erhältlich, unverkauft, nicht verkauft, zu verkaufen, свободна, свободно, свободен, в продаже, не продана',
  reserved:
    'booked, on hold, under offer, res, broneeritud, bron, broneering, reserveeritud, reserviert, reservierung, vorgemerkt, бронь, забронирована, забронировано, резерв, зарезервирована, зарезервировано',
  sold: 'müüdud, exchanged, verkauft, beurkundet, продана, продано, продан',
};

const UNITS: Vocabulary<string> = {
  'm²': 'm^2, sqm, square metres, square meters, square metre, square meter, ruutmeeter, ruutmeetrit, qm, quadratmeter, м2, кв. м',
  m: 'metre, meter, metres, meters, lin m, linear metre, running metre, rm, м. п, м. пог, метр, lm, jm, meeter, meetrit, jooksev meeter, jooksevmeeter, lfm, lfdm, laufmeter, laufender meter, м, пог. м, п. м',
  pcs: 'each, ea, item, штука, pc, piece, pieces, tk, tükk, tükki, st, stk, stck, stück, stueck, шт',
  set: 'sets, kmpl, kompl, komplekt, komplekti, kpl, satz, garnitur, компл, комплект',
};

const ROOM_TYPE_WORDS: Vocabulary<RoomType> = {
  apartment: '',
  kitchen: '',
  electric: 'electrical',
  'kitchen-living': '',
  bedroom: 'bedrooms',
  'washing-room': 'washing-rooms, bathroom',
};

const PATTERN_WORDS: Vocabulary<Pattern> = {
  straight:
    'grid, stacked, stack bond, sirge, otse, gerade, kreuzfuge, kreuzverband, прямая, шов в шов',
  staggered:
    'offset, brick, brick bond, running bond, nihkega, tellismuster, versetzt, verband, halbverband, schiffsboden, со смещением, вразбежку, палуба',
  herringbone:
    'kalasaba, kalasabamuster, fischgrät, fischgräte, fischgraet, ёлочка, елочка, ёлочкой, елочкой',
};

const SYMBOL_SET_WORDS: Vocabulary<SymbolSet> = {
  'kitchen-living': '',
  bedrooms: 'bedroom',
  'washing-rooms': 'washing-room',
  kitchen: '',
  electric: 'electrical',
  colors: 'colours, color, colour',
  'floor-finishes': 'floor-finish, floors',
  markings: 'marking',
};

const HELP_TOPIC_WORDS: Vocabulary<HelpTopic> = {
  onboarding: 'getting started',
  editing: 'editing packages',
  saving: 'saving and confirming',
  sharing: 'share',
  plan: 'layout plan, layout',
};

const DEVICE_WORDS: Vocabulary<Device> = {
  desktop: 'computer, arvuti',
  mobile: 'phone, mobiil, telefon, mobil, smartphone, handy',
};

/** Ignores case and what stands between words, so `Stk.` is `stk` and `m²` is `m2`. */
function squash(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\p{L})[\s._&-]+/gu, '');
}

function lookUpIn<Meaning extends string>(
  vocabulary: Vocabulary<Meaning>,
): (text: string) => Meaning | undefined {
  const meanings = new Map(
    (Object.keys(vocabulary) as Meaning[]).flatMap((meaning) =>
      [meaning, ...vocabulary[meaning].split(', ')].map((word) => [squash(word), meaning] as const),
    ),
  );
  return (text) => meanings.get(squash(text));
}

function oneOf<Meaning extends string>(
  vocabulary: Vocabulary<Meaning>,
  known = Object.keys(vocabulary).join(', '),
): Parser<Meaning> {
  const lookUp = lookUpIn(vocabulary);
  return ({ text, stored }) => {
    const meaning = lookUp(stored?.type === 'number' ? stored.value : text);
    if (meaning !== undefined) return meaning;
    throw new Unreadable(cause('unknown-word', { text: quoted(text), known }));
  };
}

function oneOfOrNothing<Meaning extends string>(
  vocabulary: Vocabulary<Meaning>,
): Parser<Meaning | null> {
  const lookUp = lookUpIn(vocabulary);
  return ({ text }, context) => {
    const meaning = lookUp(text);
    const known = Object.keys(vocabulary).join(', ');
    if (!meaning) context.warn(cause('ignored-word', { text: quoted(text), known }));
    return meaning ?? null;
  };
}

const answer = oneOf(ANSWERS);
export const yesOrNo: Parser<boolean> = (cell, context) => answer(cell, context) === 'yes';

/** A sales table is in its company's own language. */
export const apartmentStatus = oneOf(
  STATUSES,
  'available, reserved, sold; vaba, broneeritud, müüdud; frei, reserviert, verkauft',
);
export const helpTopic = oneOf(HELP_TOPIC_WORDS);
export const device = oneOf(DEVICE_WORDS);

export const knownStatus = lookUpIn(STATUSES);
export const knownUnit = lookUpIn(UNITS);
export const unit: Parser<string> = (cell) => {
  // Price lists often write the unit as `€/m²`.
  const [, money = '', per = cell.text] = /^(.+?) ?\/ ?(.+)$/.exec(cell.text) ?? [];
  const currency = foreignCurrencyIn(money);
  if (currency)
    throw new Unreadable(cause('foreign-currency', { text: quoted(cell.text), currency }));
  return knownUnit(EURO.test(money) ? per : cell.text) ?? line(cell);
};

// These only decide what is shown beside a plan, which is no reason to stop an import.
export const roomType = oneOfOrNothing(ROOM_TYPE_WORDS);
export const symbolSet = oneOfOrNothing(SYMBOL_SET_WORDS);
// Suppliers' lists have a column of this name for a plank's figure.
export const pattern = oneOfOrNothing(PATTERN_WORDS);

const locale: Parser<Locale> = ({ text }) => {
  const language = text.toLowerCase().replace(/[-_][a-z]{2}$/, '');
  if (isLocale(language)) return language;
  throw new Unreadable(
    cause('unknown-language', { text: quoted(text), known: LOCALES.join(', ') }),
  );
};

export const locales = listOf(locale, /[|\s,;/]+/);
