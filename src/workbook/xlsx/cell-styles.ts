import { format, getFormatFromId, isValidFormat } from 'numfmt';
import type { Archive } from '../storage/zip-folder';
import { isSet, walkXml } from './walk-xml';

interface NumberFormat {
  type: 'number' | 'percent' | 'date';
  /** Present when the format pads with zeros, as people do to keep a code like `0017` whole. */
  pad?: (value: number) => string;
}

export interface CellStyle extends NumberFormat {
  /** What the format shows beside the digits, such as a currency. */
  label: string;
  isStruck: boolean;
}

export interface Styles {
  /** In the order that cells refer to them. */
  styles: CellStyle[];
  /** The numbers of the conditional formats that strike through. */
  striking: Set<number>;
}

export async function readCellStyles(parts: Archive, path: string): Promise<Styles> {
  const patterns = new Map<string, string>();
  const fonts: { isStruck: boolean }[] = [];
  const styles: { numFmtId: string; fontId: string }[] = [];
  const striking = new Set<number>();
  let conditional = -1;
  let section = '';
  await walkXml(parts, path, {
    open(name, { numFmtId = '0', fontId = '0', formatCode = '', val }) {
      if (['numFmts', 'fonts', 'cellXfs', 'dxfs'].includes(name)) section = name;
      if (name === 'numFmt' && section === 'numFmts') patterns.set(numFmtId, formatCode);
      if (name === 'font' && section === 'fonts') fonts.push({ isStruck: false });
      if (name === 'strike' && section === 'fonts') fonts.splice(-1, 1, { isStruck: isSet(val) });
      if (name === 'dxf') conditional += 1;
      if (name === 'strike' && section === 'dxfs' && isSet(val)) striking.add(conditional);
      if (name === 'xf' && section === 'cellXfs') styles.push({ numFmtId, fontId });
    },
    close(name) {
      if (name === section) section = '';
    },
  });
  const cellStyles = styles.map(({ numFmtId, fontId }) => ({
    ...numberFormatOf(patterns.get(numFmtId) ?? getFormatFromId(Number(numFmtId)) ?? ''),
    // A built-in format shows the currency of whoever opens the file, and so names none.
    label: labelOf(patterns.get(numFmtId) ?? ''),
    isStruck: fonts[Number(fontId)]?.isStruck ?? false,
  }));
  return { styles: cellStyles, striking };
}

function labelOf(pattern: string): string {
  const [positive = ''] = pattern.split(';');
  return positive
    .replace(/\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|general|[#0?.,]/gi, '$1$2$3')
    .trim();
}

function numberFormatOf(pattern: string): NumberFormat {
  const symbols = pattern.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general/gi, '');
  if (symbols.includes('%')) return { type: 'percent' };
  // Some writers leave a unit unquoted, as in `0.00 m²`, so a digit outweighs a date's letters.
  if (/[dmyhs]/i.test(symbols) && !/[0#]/.test(symbols.replace(/s\.0+/i, ''))) {
    return { type: 'date' };
  }
  if (!/^[0. -]*0[0. -]*$/.test(symbols) || !isValidFormat(pattern)) return { type: 'number' };
  return { type: 'number', pad: (value) => format(pattern, value).trim() };
}
