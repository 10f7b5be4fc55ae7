import type { Locale } from '../../domain/language';
import { say, type Wording } from '../../messages/wording';
import { GUIDE_SHEET, SHEET_NAMES } from '../sheet-names';
import type { Schema } from '../sheets/field';
import { isMeasure, SCHEMAS } from '../sheets/schemas';
import { fieldOf } from '../writing/columns';
import type { Guidance, XlsxSheet } from '../writing/write-xlsx';
import { GUIDE_TEXTS } from './guide-texts';

const WIDTHS = [16, 84];
const CHARACTERS_PER_LINE = 95;
const LINE_HEIGHT = 16;

export function guidanceIn(language: Locale): Guidance {
  const { notes, required, measure } = GUIDE_TEXTS;
  return {
    guide: guideSheet(language),
    noteOn(sheet, column) {
      if (isMeasure(sheet, column)) return say(measure, language);
      const field = fieldOf(column);
      const wording = (notes[sheet] as Record<string, Wording>)[field];
      const note = wording ? say(wording, language) : '';
      // The notes on rules read as one sentence across the row.
      const isMarked = (SCHEMAS[sheet] as Schema)[field]?.isExpected && sheet !== 'rules';
      return isMarked ? `${say(required, language)} ${note}` : note;
    },
  };
}

function guideSheet(language: Locale): XlsxSheet {
  const { title, paragraphs, sheets } = GUIDE_TEXTS;
  const across = { columnSpan: WIDTHS.length, wrap: true, alignVertical: 'top' } as const;
  // Spreadsheets do not fit a row's height to a merged cell.
  const heightOf = ({ length }: string): number =>
    (Math.ceil(length / CHARACTERS_PER_LINE) + 0.6) * LINE_HEIGHT;
  return {
    sheet: say(GUIDE_SHEET, language),
    showGridLines: false,
    columns: WIDTHS.map((width) => ({ width })),
    data: [
      [
        { value: say(title, language), ...across, fontSize: 18, fontWeight: 'bold', height: 38 },
        null,
      ],
      ...paragraphs
        .map((paragraph) => say(paragraph, language))
        .map((value) => [{ value, ...across, height: heightOf(value) }, null]),
      [],
      ...SHEET_NAMES.map((name) => [
        { value: name, fontWeight: 'bold' as const, height: 20 },
        { value: say(sheets[name], language) },
      ]),
    ],
  };
}
