import Big from 'big.js';
import { cause } from '../../causes/cause';
import { knownRoom } from '../../editing/trades';
import { isOwn, type Cell } from '../../grids/grid';
import { byKey, type Cells } from '../../merging/cells';
import { quoted, Unreadable } from '../../problem';
import { isMeasure } from '../../sheets/schemas';
import { apartmentNumber } from '../../values/codes';
import { quantity } from '../../values/numbers';
import type { CellContext } from '../../values/parser';
import { line } from '../../values/texts';
import { apartmentIn } from '../places';
import { headerOf, type Column } from '../survey/column';
import { textOf } from '../survey/line-kinds';
import type { Survey } from '../survey/survey-sheet';
import { fold } from '../words/fold';
import { walkBuildings } from './addresses';
import { Entry, withoutUnit } from './entry';
import { layoutMeant, layoutNames } from './layouts';
import { unknown, type Reading } from './reading';
import { roomFinder } from './rooms';

const PER_METRE: Partial<Record<string, number>> = { mm: 1000, мм: 1000, cm: 100, см: 100, dm: 10 };
const IMPERIAL =
  /(?<!\p{L})(?:(?:sq)?ft|feet|foot|sf|yd|inch\p{L}*)(?!\p{L})|(?:cent|zent|sent|mill)ime/iu;

/** A room's row, with the apartment and planning variant that it stands under. */
interface Measured {
  entry: Entry;
  apartment: Cells;
  layout?: string;
}

export function readRoomBook(reading: Reading): void {
  const { project, statements } = reading;
  const all = reading.surveys.flatMap((survey) => measuredIn(survey, reading));
  const findRoom = roomFinder(reading);
  const held = byKey('roombook', project.rows.roombook);
  const hasPlainRows = new Set(
    all.filter(({ layout }) => !layout).map(({ apartment }) => apartment),
  );
  const repeats = new Map<string, number>();

  for (const { entry, apartment: row, layout: named } of all) {
    const { building, apartment } = row;
    const layouts = (row.layouts ?? []) as string[];
    const label = `${String(building)}/${String(apartment)}`;
    entry.survey.buildings.add(String(building));
    let text = entry.read('room', line);
    if (!text) continue;
    if (named && !layouts.includes(named)) {
      const names = layouts.map(quoted).join(', ');
      entry.refuse(
        'layout',
        cause('other-layout', { apartment: quoted(label), layout: quoted(named), names }),
      );
      continue;
    }
    // Two bedrooms often have one name.
    const place = JSON.stringify([label, named, fold(text)]);
    const count = (repeats.get(place) ?? 0) + 1;
    repeats.set(place, count);
    if (count > 1 && knownRoom({ en: text })?.kind === 'bedroom') text += ` ${count}`;

    const isPlain = !named || (named === layouts[0] && !hasPlainRows.has(row));
    const room = findRoom(entry, text, isPlain ? layouts : [named], label);
    if (!room) continue;
    const isHeld = (layout = ''): boolean =>
      held.has(JSON.stringify([building, apartment, room, layout]));
    const layout = named && (!isPlain || isHeld(named)) ? named : undefined;
    const measures = entry.list.columns
      .filter(({ role }) => role && isMeasure('roombook', role))
      .map(
        (column) =>
          [
            column.role,
            entry.read(column, (cell, context) => inMetres(cell, column, context)),
          ] as const,
      );
    if (!isHeld(layout) && measures.every(([, value]) => value === undefined)) continue;
    statements.add(
      'roombook',
      { building, apartment, room, ...(layout && { layout }), ...Object.fromEntries(measures) },
      entry,
    );
  }
}

/** The unit may be in the cell, in its format or in the header. */
function inMetres(cell: Cell, column: Column, context: CellContext): string {
  if (cell.mergedFrom === 'above')
    throw new Unreadable(cause('merged-measure', { text: quoted(cell.text) }));
  const unitIn = (text = ''): RegExpExecArray | null =>
    /(?<!\p{L})([mcd]?m|[мс]?м)([²2])?(?![\p{L}\d])/iu.exec(text);
  const label = cell.stored?.type === 'number' ? cell.stored.label : cell.text;
  const words = `${headerOf(column)} ${label ?? ''}`;
  if (IMPERIAL.test(words))
    throw new Unreadable(cause('other-scale', { text: quoted(words.trim()) }));
  const [, unit = '', squared] = unitIn(label) ?? unitIn(headerOf(column)) ?? [];
  const bare = { ...cell, text: withoutUnit(cell).text.replace(/ ?(?:[cdm]m|[см]м)[²2]?$/i, '') };
  const perMetre = Big(PER_METRE[unit.toLowerCase()] ?? 1).pow(squared ? 2 : 1);
  return Big(quantity(bare, context)).div(perMetre).toFixed();
}

function measuredIn(survey: Survey, reading: Reading): Measured[] {
  const { project, findings } = reading;
  const walk = walkBuildings(survey, reading);
  const lastTitle = survey.titles.map(textOf).findLast(apartmentIn);
  /** What the rows stand under: a cell above them, a heading, a title or the sheet's name. */
  let block: { text?: string; layout?: string; found?: Cells | 'refused' } = headed(
    lastTitle ?? survey.name,
  );

  function headed(heading: string): typeof block {
    const [first = ''] = heading.split(/[ ,:(]/);
    const number = apartmentIn(heading) ?? (project.places.findWhole(first)[0] && first);
    const rest = heading
      .slice(heading.indexOf(number ?? '') + (number ?? '').length)
      .split(/[ ,:()]+/);
    return {
      text: number,
      layout:
        (number &&
          rest
            .map((word) => word && /\p{L}/u.test(word) && layoutMeant(project, word))
            .find(Boolean)) ||
        undefined,
    };
  }

  function layoutIn(entry: Entry): string | undefined {
    const text = entry.read('layout', line);
    if (!text) return undefined;
    // "3A / 3B" is the apartment's type, and no one variant of it.
    const isAll =
      text.split(/[/|,]/).length > 1 &&
      text.split(/[/|,]/).every((one) => layoutMeant(project, one.trim()));
    if (isAll) return undefined;
    return (
      layoutMeant(project, text) ??
      entry.refuse(
        'layout',
        unknown(reading, 'layout', text, () => layoutNames(project)),
      )
    );
  }

  return survey.lines.flatMap((one) => {
    const entry = new Entry('roombook', survey, one, findings);
    walk.pass(entry);
    const cell = entry.cell('apartment');
    if (one.kind === 'building' || one.kind === 'heading') {
      block = headed(textOf(one.row));
      if (!block.text && isOwn(cell) && /^\S*\d\S*$/.test(cell.text)) block = { text: cell.text };
      if (block.text && isOwn(entry.cell('layout'))) block.layout = layoutIn(entry);
    }
    if (one.kind !== 'row' || entry.refuseIfStruck()) return [];
    const layout = layoutIn(entry);
    if (isOwn(cell)) {
      const [, text, variant = ''] =
        /^(.+?)(?:\s*\((.*)\))?$/s.exec(entry.read('apartment', apartmentNumber) ?? '') ?? [];
      block = {
        text,
        layout: layout ?? layoutMeant(project, variant),
        found: text ? undefined : 'refused',
      };
    } else if (isOwn(entry.cell('building')) && block.found !== 'refused') block.found = undefined;
    block.found ??= find(entry, block.text) ?? 'refused';
    return block.found === 'refused'
      ? []
      : { entry, apartment: block.found, layout: layout ?? block.layout };
  });

  function find(entry: Entry, text: string | undefined): Cells | undefined {
    if (!text)
      return entry.refuse('apartment', cause('no-key-column', { what: cause('what-apartment') }));
    const found = walk.locate(entry, text);
    if (!found || found.old) return found?.old;
    const names = (): string[] =>
      (project.rows.apartments ?? []).map(
        (row) => `${String(row.building)}/${String(row.apartment)}`,
      );
    return entry.refuse(
      'apartment',
      unknown(reading, 'apartment', `${found.building}/${found.apartment}`, names),
    );
  }
}
