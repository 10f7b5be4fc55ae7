import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATTERNS } from '../../src/domain/catalogue/catalogue';
import { bondOf } from '../../src/scenes/swatch/bonds';
import { layPieces } from '../../src/scenes/swatch/lay-pieces';
import { colorAt, expectColor } from './pictures';
import { BLUE, draw, png, RED } from './swatches';

const GROUT = { groutColor: '#ffffff', groutWidth: 10 };

/** The metres at which joints cross a level line, `up` metres above the tile's foot. */
function jointsAt(tile, up: number): number[] {
  const y = tile.height - up * tile.pixelsPerMetre;
  const isGrout = (x: number) => colorAt(tile, (x + tile.width) % tile.width, y)[1] > 200;
  const ends = [...Array(tile.width).keys()].filter((x) => isGrout(x - 1) && !isGrout(x));
  return ends.map((x) => Math.round((x / tile.pixelsPerMetre - 0.005) * 100) / 100 + 0);
}

test('straight pieces have their real size, with joints of the grout in line', async () => {
  const laying = { pattern: 'straight', length: 0.59, width: 0.29, ...GROUT } as const;
  const tile = await layPieces(laying, undefined, '#c82828');
  expect([jointsAt(tile, 0.15), jointsAt(tile, 0.45)]).toEqual([
    [0, 0.6, 1.2],
    [0, 0.6, 1.2],
  ]);
  const at = (x, y) =>
    colorAt(tile, x * tile.pixelsPerMetre, tile.height - y * tile.pixelsPerMetre);
  expectColor(at(0.3, 0.15), RED, 4);
  expect(at(0.3, 0.3)).toEqual([255, 255, 255]);
});

test.each([
  { what: 'tiles', width: 0.29, firstJoints: [0, 0.3, 0] },
  { what: 'planks', width: 0.09, firstJoints: [0, 0.4, 0.2] },
])('staggered $what are set off row by row', async ({ width, firstJoints }) => {
  const laying = { pattern: 'staggered', length: 0.59, width, ...GROUT } as const;
  const tile = await layPieces(laying, undefined, '#c82828');
  const rows = [0.5, 1.5, 2.5].map((row) => jointsAt(tile, row * (width + 0.01))[0]);
  expect(rows).toEqual(firstJoints);
});

test("an upright photo is laid lengthwise, and gives the piece's shape", async () => {
  const photo = await png(draw(100, 400, (x) => (x > 30 && x < 70 ? BLUE : RED)));
  const tile = await layPieces(
    { pattern: 'straight', length: 0.8, ...GROUT, groutWidth: 0 },
    photo,
  );
  const at = (x, y) =>
    colorAt(tile, x * tile.pixelsPerMetre, tile.height - y * tile.pixelsPerMetre);
  for (const along of [0.1, 0.7, 1.1]) {
    expectColor(at(along, 0.1), BLUE, 4);
    expectColor(at(along, 0.19), RED, 4);
    expectColor(at(along, 0.3), BLUE, 4);
  }
});

test('in any pattern, pieces of any shape are whole, leave no gap and repeat', () => {
  const millimetres = (min, max) => fc.integer({ min, max }).map((length) => length / 1000);
  const pieces = fc.tuple(fc.constantFrom(...PATTERNS), millimetres(20, 400), millimetres(0, 2000));
  fc.assert(
    fc.property(pieces, ([pattern, breadth, longer]) => {
      const length = breadth + longer;
      const bond = bondOf(pattern, length, breadth);
      const spotAt = (x, y) => {
        const spot = { along: 0, across: 0, piece: 0 };
        bond.locate(x, y, spot);
        return spot;
      };
      const samples = new Map<number, number>();
      const COUNT = 20_000;
      for (let step = 1; step <= COUNT; step++) {
        const [x, y] = [(step * 0.7548776662) % 1, (step * 0.5698402909) % 1];
        const { along, across, piece } = spotAt(x * bond.width, y * bond.height);
        if (!(along > 0 && along < length && across > 0 && across < breadth)) return false;
        samples.set(piece, (samples.get(piece) ?? 0) + 1);
      }
      const share = (length * breadth) / (bond.width * bond.height);
      expect(samples.size).toBe(Math.round(1 / share));
      for (const count of samples.values())
        expect(Math.abs(count / COUNT / share - 1)).toBeLessThan(0.25);
      const [left, right] = [0, bond.width].map((x) => spotAt(x + 1e-4, breadth / 3));
      expect(right.along).toBeCloseTo(left.along, 6);
      return left.piece === right.piece;
    }),
    { seed: 19, numRuns: 60 },
  );
});

test('herringbone pieces meet at right angles, half of them each way', () => {
  const bond = bondOf('herringbone', 0.5, 0.1);
  const headings = [0.35, 0.35 + 0.5 / Math.SQRT2].map((x) => {
    const [here, right, above] = [
      [0, 0],
      [1e-4, 0],
      [0, 1e-4],
    ].map(([dx, dy]) => {
      const spot = { along: 0, across: 0, piece: 0 };
      bond.locate(x - 0.15 + dx, 0.43 + dy, spot);
      return spot.along;
    });
    return Math.round((Math.atan2(above - here, right - here) * 180) / Math.PI);
  });
  expect(headings).toEqual([45, 135]);
});
