import { expect, test } from 'vitest';
import { Draft } from './fixtures/draft';
import { catalogueOf, expectProblem, readDraft, warningsOf } from './fixtures/reading';

const withPiece = (cells) => readDraft(new Draft().set('materials', 2, cells));

test.each([
  ['herringbone', 'herringbone'],
  ['Kalasaba', 'herringbone'],
  ['FISCHGRÄT', 'herringbone'],
  ['ёлочка', 'herringbone'],
  ['Brick bond', 'staggered'],
  ['versetzt', 'staggered'],
  ['sirge', 'straight'],
])('the pattern "%s" is %s', async (written, pattern) => {
  const result = await withPiece({
    ...{ pattern: written, piece_length_m: '600 mm', piece_width_m: '12 cm' },
    ...{ grout_color: 'BDBAB4', grout_width_mm: '1.5 mm' },
  });
  expect(catalogueOf(result).materials[0].laying).toEqual({
    ...{ pattern, length: 0.6, width: 0.12, groutColor: '#bdbab4', groutWidth: 1.5 },
  });
});

const PLANK = { pattern: 'staggered', piece_length_m: '1.2' };

test.each([
  [{ ...PLANK, piece_length_m: '600' }, 'piece_length_m', 'centimetres'],
  [{ ...PLANK, grout_width_mm: '300' }, 'grout_width_mm', '30'],
])('%j is refused', async (cells, column, cause) => {
  expectProblem(await withPiece(cells), `materials, row 2, column ${column}`, cause);
});

test.each([
  [{ ...PLANK, pattern: 'three-strip' }, /column pattern: .*straight, staggered, herringbone/],
  [{ pattern: 'straight' }, /column piece_length_m: .*needs the length of one piece/],
  [{ grout_color: '#ffffff' }, /column pattern: .*not how it is laid/],
])('%j is not laid, and the manager is told', async (cells, warning) => {
  const result = await withPiece(cells);
  expect(catalogueOf(result).materials[0].laying).toBeUndefined();
  expect(warningsOf(result)).toEqual([expect.stringMatching(warning)]);
});
