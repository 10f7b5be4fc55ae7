import Big from 'big.js';
import { dateFromSerial } from 'numfmt';
import { cause, type Cause } from '../causes/cause';
import { textCell, type Cell } from '../grids/grid';
import { quoted } from '../problem';
import { withoutFloatNoise } from '../values/float-noise';
import { type CellStyle, type Styles } from './cell-styles';
import { richTextCell, unescapeText, type Run } from './strings';
import { damagedXlsx, isOn } from './walk-xml';

/** What all of a workbook's sheets share. */
export interface CellLookups extends Styles {
  strings: Run[][];
  /** The pictures that stand in cells, by the number that such a cell gives. */
  pictures: Map<string, string>;
  countsDaysFrom1904: boolean;
  asksForRecalculation: boolean;
}

/** A `<c>` element. */
export interface XmlCell {
  type: string;
  style: number;
  value?: string;
  formula?: string;
  inlineText?: Run[];
}

const NO_RESULT = cause('no-result');

const DAYS_FROM_1900_TO_1904 = 1462;

export function toCell(xml: XmlCell, lookups: CellLookups): Cell | undefined {
  const isStruck = lookups.styles[xml.style]?.isStruck ?? false;
  const runs = runsOf(xml, lookups);
  const cell = runs ? richTextCell(runs, isStruck) : contentOf(xml, lookups);
  if (cell && !runs && isStruck) cell.isStruck = true;
  const link = /^HYPERLINK\("([^"]+)"\s*[,;)]/i.exec(xml.formula ?? '')?.[1];
  return cell && link ? { ...cell, link } : cell;
}

/** Some programs cannot calculate: they store 0 for each formula and leave the rest to Excel. */
export function distrustPlaceholders(formulaResults: Cell[], lookups: CellLookups): void {
  const isZero = ({ stored }: Cell): boolean => stored?.type === 'number' && stored.value === '0';
  if (!lookups.asksForRecalculation || !formulaResults.every(isZero)) return;
  for (const cell of formulaResults) cell.stored = { type: 'fault', cause: NO_RESULT };
}

function runsOf({ type, value, inlineText }: XmlCell, lookups: CellLookups): Run[] | undefined {
  if (inlineText || type !== 's' || !value) return inlineText;
  const runs = lookups.strings[Number(value)];
  if (!runs) throw damagedXlsx();
  return runs;
}

function contentOf(xml: XmlCell, lookups: CellLookups): Cell | undefined {
  const { type, value, formula } = xml;
  const onWeb = /^(?:_xlfn\.)?IMAGE\("?([^",;)]+)/i.exec(formula ?? '')?.[1];
  if (onWeb) return fault(onWeb, cause('picture-on-web', { path: quoted(onWeb) }));
  if (type === 'str' && value !== undefined) return textCell(unescapeText(value));
  if (!value) {
    if (formula === undefined) return undefined;
    return fault(`=${formula}`, NO_RESULT);
  }
  switch (type) {
    case 'b':
      return { text: isOn(value) ? 'TRUE' : 'FALSE' };
    case 'e':
      return fault(value, cause('error-cell', { value }));
    case 'd':
      return {
        text: /T.*[Z+-]/.test(value) ? value : value.slice(0, 10),
        stored: { type: 'date' },
      };
    default:
      return numberCell(Number(value), lookups.styles[xml.style], lookups.countsDaysFrom1904);
  }
}

function numberCell(number: number, format: CellStyle | undefined, from1904: boolean): Cell {
  if (!Number.isFinite(number)) return fault(String(number), cause('invalid-number'));
  if (format?.type === 'date') {
    const parts = dateFromSerial(number + (from1904 ? DAYS_FROM_1900_TO_1904 : 0)).slice(0, 3);
    const text = parts.map((part) => String(part).padStart(2, '0')).join('-');
    return { text, stored: { type: 'date' } };
  }
  if (format?.type === 'percent') {
    const value = withoutFloatNoise(Big(number).times(100));
    return { text: `${value}%`, stored: { type: 'number', value, isPercent: true } };
  }
  const value = withoutFloatNoise(Big(number));
  const padded = format?.pad?.(number);
  // A format that rounds would hide digits.
  const text = padded !== undefined && padded.length >= value.length ? padded : value;
  return { text, stored: { type: 'number', value, isPercent: false, label: format?.label } };
}

function fault(text: string, cause: Cause): Cell {
  return { text, stored: { type: 'fault', cause } };
}
