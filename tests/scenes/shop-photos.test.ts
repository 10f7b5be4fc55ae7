import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { firstOf } from '../../src/domain/by-code';
import bake from '../../src/server/pictures/bake-process';
import { swatchRecipe, type Recipe } from '../../src/server/pictures/recipes';
import { roomRecipes } from '../../src/server/pictures/room-recipes';
import { Draft, SAMPLES } from '../workbook/fixtures/draft';
import { catalogueOf, readDraft } from '../workbook/fixtures/reading';

const sample = (name: string): Buffer => readFileSync(join(SAMPLES, 'ordinary', name));

function photo(body: string, ground = '#fff'): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600"><rect width="600" height="600" fill="${ground}"/>${body}</svg>`;
  return sharp(Buffer.from(svg))
    .toFormat(ground === 'none' ? 'png' : 'jpeg')
    .toBuffer();
}

/** Imports the photo as the swatch of a bedroom's floor. */
async function imported(bytes: Buffer, swatch_width_m = '') {
  const draft = new Draft()
    .set('materials', 2, { swatch: 'a.jpg', swatch_width_m })
    .set('groups', 5, { surface: 'floor' })
    .set('rooms', 2, { scene: 'bedroom' });
  const result = await readDraft(draft, { 'a.jpg': bytes });
  const catalogue = catalogueOf(result);
  const layout = firstOf(catalogue.layouts);
  const material = firstOf(catalogue.materials);
  const sources = Object.fromEntries(result.ok ? result.files : []);
  const { overlays = [] } = roomRecipes(catalogue, layout, firstOf(layout.rooms)) ?? {};
  return {
    material,
    floor: overlays.find(({ shownFor }) => shownFor?.material === 'F1')?.recipe,
    thumbnail: swatchRecipe(material),
    async pixelsOf(recipe: Recipe | undefined) {
      const [phone] = recipe ? await bake({ recipe, sources }) : [];
      return sharp(phone).ensureAlpha().raw().toBuffer();
    },
  };
}

function shareOfLight(rgba: Buffer): number {
  let [light, shown] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] !== 255) continue;
    shown += 1;
    if ((rgba[at + 2] ?? 0) > 190) light += 1;
  }
  return light / shown;
}

test("a tile's white margin is in neither its thumbnail nor the room", async () => {
  const { pixelsOf, thumbnail, floor } = await imported(sample('tile.jpg'));
  expect(shareOfLight(await pixelsOf(thumbnail))).toBe(0);
  expect(shareOfLight(await pixelsOf(floor))).toBeLessThan(0.05);
});

test('a door is whole in its thumbnail, and the room gets its colour', async () => {
  const { pixelsOf, thumbnail, floor } = await imported(sample('door.jpg'));
  const pixels = await pixelsOf(thumbnail);
  const downTheMiddle = [6, 16, 64, 111, 121].map(
    (y) => (pixels[(y * 128 + 64) * 4 + 2] ?? 0) > 190,
  );
  expect(downTheMiddle).toEqual([true, false, false, false, true]);
  expect(floor).toHaveProperty('finish', { color: expect.stringMatching(/^#8[9ab]6[9ab]4[345]$/) });
});

const TILE = '<rect x="90" y="90" width="420" height="420" fill="#567"/>';
const DISC = '<circle cx="300" cy="300" r="200" fill="#567"/>';

// prettier-ignore
test.each([
  ['a tile with a shadow', 'surface', `<rect x="104" y="104" width="420" height="420" fill="#ddd"/>${TILE}`, '#fff', ''],
  ['a tile on grey', 'surface', TILE, '#ccc', '0.6'],
  ['a tile on nothing', 'surface', TILE, 'none', ''],
  ['a plank with a width', 'surface', '<rect y="240" width="600" height="120" fill="#a75"/>', '#fff', '1.2'],
  ['a switch on a backdrop', 'thing', TILE, '#ccc', ''],
  ['a knob', 'thing', DISC, '#fff', ''],
  ['a white door', 'thing', '<rect x="200" y="30" width="200" height="540" fill="#fbfbfb" stroke="#bbb" stroke-width="3"/>', '#fff', ''],
  ['a door from edge to edge', 'thing', '<rect x="180" width="240" height="600" fill="#a75"/>', '#fff', ''],
  ['a tile with its grout', 'as it is', '<rect x="6" y="6" width="588" height="588" fill="#567"/>', '#fff', '0.3'],
  ["a wallpaper's motif", 'as it is', DISC, '#fff', '0.5'],
  ['a stripe', 'as it is', '<rect x="200" width="200" height="600" fill="#567"/>', '#dcb', ''],
  ['one colour', 'as it is', '', '#fff', ''],
])('%s is taken as: %s', async (_, expected, body, ground, width) => {
  const { swatchCutout } = (await imported(await photo(body, ground), width)).material;
  expect(swatchCutout ? (swatchCutout.thing ? 'thing' : 'surface') : 'as it is').toBe(expected);
});

const TALL = '<rect x="280" y="150" width="40" height="300" fill="#a00"/>';

test.each([
  ['on white', () => photo(TALL), 255],
  ['on a grey backdrop', () => photo(TALL, '#ccc'), 204],
  ['on a clear ground', () => photo(TALL, 'none'), 255],
])('a product %s is shown whole, once, on its ground', async (_, make, ground) => {
  const draft = new Draft().set('materials', 2, { photos: 'a.jpg' });
  const result = await readDraft(draft, { 'a.jpg': await make() });
  const recipe = swatchRecipe(firstOf(catalogueOf(result).materials));
  const [, large] = await bake({ recipe, sources: Object.fromEntries(result.files) });
  const { info } = await sharp(large).trim({ threshold: 60 }).toBuffer({ resolveWithObject: true });
  expect(info.height / 1200).toBeCloseTo(0.82, 1);
  expect(info.width / info.height).toBeCloseTo(40 / 300, 1);
  expect((await sharp(large).raw().toBuffer())[0] / ground).toBeCloseTo(1, 1);
});

test.each(['srgb', 'b-w'])(
  'a door that fills its %s photo is neither cut nor tiled',
  async (space) => {
    const create = { width: 100, height: 250, channels: 3, background: '#333' } as const;
    const door = await sharp({ create }).toColourspace(space).jpeg().toBuffer();
    const [, large] = await bake({ recipe: { kind: 'photo', source: 'a' }, sources: { a: door } });
    const { info } = await sharp(large)
      .trim({ threshold: 60 })
      .toBuffer({ resolveWithObject: true });
    expect([info.width / 1200, info.height / 1200]).toEqual([expect.closeTo(0.4, 1), 1]);
  },
);
