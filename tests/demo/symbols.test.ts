import sharp from 'sharp';
import { expect, test } from 'vitest';
import { sayInEveryLanguage } from '../../src/messages/wording';
import { BUILT_IN_SYMBOLS } from '../../src/server/catalogue/legends/built-in-symbols';

test.each([
  ['colors', 6],
  ['floor-finishes', 4],
  ['markings', 3],
])('the %s legend has %i entries', (legend, count) => {
  expect(BUILT_IN_SYMBOLS.filter(({ set }) => set === legend)).toHaveLength(count);
});

test('every built-in symbol is a colour or a visible drawing, and no two are alike', async () => {
  for (const { name, svg, color } of BUILT_IN_SYMBOLS) {
    expect(Object.keys(sayInEveryLanguage(name))).toEqual(['et', 'en', 'de', 'ru']);
    if (svg)
      expect((await sharp(Buffer.from(svg)).stats()).entropy, name.message).toBeGreaterThan(0);
    else expect(color).toMatch(/^#[0-9a-f]{6}$/);
  }
  const looks = new Set(BUILT_IN_SYMBOLS.map(({ svg, color }) => svg ?? color));
  expect(looks.size).toBe(BUILT_IN_SYMBOLS.length);
});
