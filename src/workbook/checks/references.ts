import { cause, type Cause } from '../causes/cause';
import { nearestHint } from '../nearest';
import { quoted, type Findings } from '../problem';
import type { Sheet, Sheets } from '../sheets/sheet';
import { codesOf, indexRows, type CodeColumn, type RowIndex } from './row-index';

interface Target {
  index: RowIndex;
  /** Says that the last of the codes is not to be found under those before it. */
  complaint(...codes: string[]): Cause;
}

/** Each suggestion looks through a whole sheet, and nobody reads thousands of them. */
const MOST_SUGGESTIONS = 500;

/**
 * A code that refers to nothing is marked as refused in its row, so the order matters: what a
 * sheet refers to is checked before the sheet is referred to.
 */
export function checkReferences(sheets: Sheets, findings: Findings): void {
  const refer = createReferrer(findings);
  const listedIn = <RowValues>(sheet: Sheet<RowValues>, column: CodeColumn<RowValues>): Target => ({
    index: indexRows(sheet, column),
    complaint: (code) => cause('unknown-code', { column, code, sheet: sheet.name }),
  });
  const layouts = listedIn(sheets.layouts, 'layout');
  const groups = listedIn(sheets.groups, 'group');
  const packages = listedIn(sheets.packages, 'package');
  const materials = listedIn(sheets.materials, 'material');
  const stages = listedIn(sheets.stages, 'stage');

  refer(sheets.project, 'included_package', packages);
  refer(sheets.apartments, 'layouts', layouts);
  refer(sheets.rooms, 'layout', layouts);
  refer(sheets.groups, 'stage', stages);
  refer(sheets.materials, 'replaced_by', materials);
  refer(sheets.options, 'group', groups);
  refer(sheets.options, 'material', materials);
  refer(sheets.options, 'packages', packages);

  const rooms: Target = {
    index: indexRows(sheets.rooms, 'layout', 'room'),
    complaint: (layout, room) => cause('unknown-room', { layout, room }),
  };
  refer(sheets.quantities, 'layout', layouts);
  refer(sheets.quantities, 'room', rooms, 'layout');
  refer(sheets.quantities, 'group', groups);

  const options: Target = {
    index: indexRows(sheets.options, 'group', 'material'),
    complaint: (group, material) => cause('unknown-option', { group, material }),
  };
  refer(sheets.rules, 'if_group', groups);
  refer(sheets.rules, 'if_material', options, 'if_group');
  refer(sheets.rules, 'then_group', groups);
  refer(sheets.rules, 'then_materials', options, 'then_group');

  const buildings = listedIn(sheets.apartments, 'building');
  const apartments: Target = {
    index: indexRows(sheets.apartments, 'building', 'apartment'),
    complaint: (building, apartment) => cause('unknown-apartment', { building, apartment }),
  };
  refer(sheets.roombook, 'building', buildings);
  refer(sheets.roombook, 'apartment', apartments, 'building');
  refer(sheets.roombook, 'layout', layouts);
  refer(sheets.deadlines, 'stage', stages);
  refer(sheets.deadlines, 'building', buildings);
  refer(sheets.deadlines, 'apartment', apartments, 'building');

  const slots: Target = {
    index: indexRows(sheets.quantities, 'layout', 'room', 'group'),
    complaint: (layout, room, group) => cause('unknown-slot', { layout, room, group }),
  };
  refer(sheets.layers, 'layout', layouts);
  refer(sheets.layers, 'room', rooms, 'layout');
  refer(sheets.layers, 'group', groups);
  refer(sheets.layers, 'group', slots, 'layout', 'room');
  refer(sheets.layers, 'material', options, 'group');
}

type Referrer = <RowValues>(
  sheet: Sheet<RowValues>,
  column: keyof RowValues & string,
  target: Target,
  ...under: CodeColumn<RowValues>[]
) => void;

function createReferrer(findings: Findings): Referrer {
  let suggestionsLeft = MOST_SUGGESTIONS;

  function hintsFor(code: string, known: ReadonlySet<string>): Cause[] {
    if ((suggestionsLeft -= 1) < 0) return [];
    const isMisparted = code.split(/[,;/ ]+/).every((part) => known.has(part));
    return isMisparted ? [cause('part-list')] : nearestHint(code, known);
  }

  return (sheet, column, target, ...under) => {
    for (const row of sheet.rows) {
      const parents = codesOf(row, under);
      const value = row.values[column] as string | string[] | undefined;
      if (!parents || value === undefined) continue;
      for (const code of [value].flat()) {
        if (target.index.mayHave(...parents, code)) continue;
        const known = target.index.codesUnder(...parents);
        // A layout without rooms or a group without options is reported once, at its own row.
        if (parents.length === 1 && known.size === 0) continue;
        const complaint = target.complaint(...[...parents, code].map(quoted));
        findings.refuse(row.place(column), { ...complaint, hints: hintsFor(code, known) });
        row.values[column] = undefined;
        row.refused.set(column, code);
      }
    }
  };
}
