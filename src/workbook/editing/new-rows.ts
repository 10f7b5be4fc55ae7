import { RESERVED_PACKAGE_CODES, RESERVED_ROOM_CODES } from '../../domain/catalogue/catalogue';
import { textIn } from '../../domain/language';
import { sayInEveryLanguage, wordings } from '../../messages/wording';
import { nameIn } from '../merging/as-rows';
import { withCells, type Cells, type Rows } from '../merging/cells';
import { SHEET_NAMES, type SheetName } from '../sheet-names';
import { KEY_COLUMNS } from '../writing/columns';
import { knownRoom, tradeOf } from './trades';

const LONGEST_CODE = 40;
const RESERVED: readonly string[] = [...RESERVED_PACKAGE_CODES, ...RESERVED_ROOM_CODES];
const NAMED: SheetName[] = ['materials', 'groups', 'packages', 'layouts', 'rooms', 'stages'];
const STANDARD = wordings('package', 'Standard');

/** `Köök-elutuba` gives `kook-elutuba`, which is fit for any thing and for an address. */
export function codeFor(name: string, isTaken: (code: string) => boolean): string {
  const words = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const plain = (words.match(/[\p{L}\d]+/gu) ?? []).join('-').slice(0, LONGEST_CODE);
  const stem = /\p{L}/u.test(plain) ? plain : `n${plain}`;
  let code = stem;
  for (let copy = 2; RESERVED.includes(code) || isTaken(code); copy += 1) code = `${stem}-${copy}`;
  return code;
}

/** A thing that has a name and no code yet gets one, and whatever its name tells about it. */
export function completeRow(sheet: SheetName, row: Cells, others: Cells[]): Cells {
  const column = KEY_COLUMNS[sheet].at(-1) ?? '';
  const name = nameIn(row);
  if (!NAMED.includes(sheet) || row[column] || Object.keys(name).length === 0) return row;
  const isTaken = (code: string): boolean =>
    others.some(
      (other) => other[column] === code && (sheet !== 'rooms' || other.layout === row.layout),
    );
  const { type, scene } = (sheet === 'rooms' && knownRoom(name)) || {};
  const surface = sheet === 'groups' ? tradeOf(name)?.surface : undefined;
  const code = codeFor(textIn(name, 'en'), isTaken);
  return withCells({ type, scene, surface, ...row }, { [column]: code });
}

/** Homes and dates are each building's own. What is offered, and in which rooms, carries over. */
export function newProjectRows(company: Rows, code: string, name: string, model?: Rows): Rows {
  const none = Object.fromEntries([...SHEET_NAMES, 'scenes'].map((sheet) => [sheet, []]));
  const names = Object.entries(sayInEveryLanguage(STANDARD)).map(([locale, text]) => [
    `name_${locale}`,
    text,
  ]);
  const standard = { package: 'standard', default: true, ...(Object.fromEntries(names) as Cells) };
  const [settings = { included_package: standard.package }] = model?.project ?? [];
  const own = { id: code, name, url: null, address: null, deadline: null };
  return {
    ...none,
    ...(model ?? { packages: [standard] }),
    ...company,
    project: [withCells(settings, own)],
    stages: (model?.stages ?? []).map((stage) => withCells(stage, { deadline: null })),
    ...{ apartments: [], roombook: [], deadlines: [] },
  };
}
