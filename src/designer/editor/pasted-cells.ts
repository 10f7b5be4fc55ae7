import Papa from 'papaparse';

/**
 * Spreadsheets quote a cell only for a line break in it, or a mark. Many leave a name like
 * `"Natur" oak` bare, which must not swallow the rows up to the next quotation mark.
 */
export function pastedCells(text: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t' });
  const isSound = errors.length === 0 && !data.flat().some((cell) => cell.includes('\t'));
  return isSound ? data : text.split(/\r?\n/).map((line) => line.split('\t'));
}
