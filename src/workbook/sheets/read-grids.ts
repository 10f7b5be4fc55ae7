import { cause } from '../causes/cause';
import type { Grid, Grids, Tab } from '../grids/grid';
import { isSlipOf, suggestIfNear } from '../nearest';
import { quoted, Unreadable, type Findings } from '../problem';
import { isGuideSheet, OPTIONAL_SHEETS, SHEET_NAMES, type SheetName } from '../sheet-names';
import { isNote, properName } from './column-names';
import { columnsOf, missingFields } from './field';
import { headerRows } from './header-rows';
import { SCHEMAS } from './schemas';

/** Reads the sheets that we know, and makes sure that no other was meant to be one of them. */
export async function readGrids(tabs: Tab[], findings: Findings): Promise<Grids> {
  const grids: Grids = new Map();
  for (const { name, sheet, read } of tabs) {
    if (!sheet) continue;
    if (grids.has(sheet)) {
      findings.refuse({ sheet }, cause('second-sheet', { name: quoted(name) }));
      continue;
    }
    try {
      grids.set(sheet, await read());
    } catch (error) {
      grids.set(sheet, 'unreadable');
      findings.refuseUnreadable({ sheet }, error);
    }
  }

  for (const tab of tabs) {
    const name = properName(tab.name.replace(/\.(csv|tsv|txt)$/i, ''));
    if (tab.sheet || isNote(tab.name) || isGuideSheet(name)) continue;
    const absent = SHEET_NAMES.filter((sheet) => !grids.has(sheet));
    const meant =
      absent.find((sheet) => name.split('_').some((word) => isSlipOf(word, sheet))) ??
      (await sheetWithColumnsOf(tab, absent));
    const written = quoted(tab.name);
    if (meant) {
      grids.set(meant, 'unreadable');
      findings.refuse({}, cause('misnamed-sheet', { name: written, meant: quoted(meant) }));
    } else {
      findings.warn({}, cause('unknown-sheet', { name: written }, suggestIfNear(name, absent)));
    }
  }
  return grids;
}

/** Only an optional sheet could go missing without a word. */
async function sheetWithColumnsOf(tab: Tab, absent: SheetName[]): Promise<SheetName | undefined> {
  const candidates = absent.filter((sheet) => OPTIONAL_SHEETS.includes(sheet));
  if (candidates.length === 0) return undefined;
  const grid = await tab.read().catch((error: unknown): Grid => {
    if (error instanceof Unreadable) return { rows: [] };
    throw error;
  });
  return candidates.find((sheet) =>
    headerRows(grid, columnsOf(SCHEMAS[sheet])).some(
      ({ names }) => missingFields(SCHEMAS[sheet], (column) => names.has(column)).length === 0,
    ),
  );
}
