import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { paintOverlay } from '../../src/scenes/bake/paint';
import { bakeBase, bakeOverlay, type OpenScene } from '../../src/scenes/baker';
import { checkScene } from '../../src/scenes/format/check-scene';
import { readStockScene, STOCK_SCENES } from '../../src/scenes/format/stock';
import { planSpread } from '../../src/scenes/pixels/spread';
import { sampleFinish } from '../../src/scenes/tools/sample-finishes';
import { decode, openFiles } from './pictures';

const KITCHEN = [
  'wall floor skirting splashback fronts worktop handles taps',
  'wall floor skirting',
];
const DRY = ['wall floor skirting door wardrobe handles', 'wall floor skirting door handles'];
const TILES = 'wall-tile floor-tile accent-tile';
const WET = [`${TILES} vanity handles taps`, `${TILES} taps`];

/** With its fitting, and bare. */
const SURFACES = {
  'kitchen-living': KITCHEN,
  'kitchen-compact': KITCHEN,
  bedroom: DRY,
  bathroom: WET,
  'shower-room': WET,
  wc: [`${TILES} taps`, undefined],
  hallway: DRY,
};

const totalBytes = (files: Iterable<Uint8Array>): number =>
  [...files].reduce((sum, bytes) => sum + bytes.length, 0);

/** The layers one over another, before any encoding blurs what each has changed. */
function flatten(layers) {
  const rgb = new Uint8ClampedArray(layers[0].rgb.length);
  for (const layer of layers) {
    layer.alpha.forEach((alpha, pixel) => {
      for (let at = pixel * 3; alpha > 0 && at < pixel * 3 + 3; at++)
        rgb[at] += ((layer.rgb[at] - rgb[at]) * alpha) / 255;
    });
  }
  return rgb;
}

describe.each(STOCK_SCENES)('%s', (room) => {
  let scene: OpenScene;
  beforeAll(async () => {
    scene = await openFiles((await readStockScene(room)).files);
    return () => void (scene = undefined);
  });

  it('is a sound scene of at most 2 MB with its documented surfaces', async () => {
    const { files, surfaces, bare } = await readStockScene(room);
    expect([surfaces.join(' '), bare?.surfaces.join(' ')]).toEqual(SURFACES[room]);
    expect(totalBytes(files.values())).toBeLessThanOrEqual(2_000_000);
    const check = await checkScene(async (name) => files.get(name));
    expect(check.ok ? [] : check.problems).toEqual([]);
  });

  it('bakes layers of one size that take at most 100 kB on a phone', async () => {
    const overlays = scene.surfaces.map(async ({ name }) =>
      bakeOverlay(scene, name, await sampleFinish(name, 'light')),
    );
    const pictures = await Promise.all([bakeBase(scene), ...overlays]);

    expect(totalBytes(pictures.map(({ phone }) => phone))).toBeLessThanOrEqual(100_000);
    for (const [screen, widest] of [
      ['phone', 800],
      ['desktop', 1600],
    ] as const) {
      const width = Math.min(widest, scene.width);
      const height = Math.round((scene.height * width) / scene.width);
      for (const picture of pictures) {
        const header = await sharp(picture[screen]).metadata();
        expect(header).toMatchObject({ format: 'webp', width, height });
      }
    }
  });

  it('changes the own area of its taps, handles and skirting, and no other', async () => {
    const paint = async (name, color) => (await paintOverlay(scene, name, { color })).desktop;
    const white = await Promise.all(scene.surfaces.map(({ name }) => paint(name, '#ffffff')));
    const before = flatten(white);
    for (const [layer, { name, coverage }] of scene.surfaces.entries()) {
      if (!['taps', 'handles', 'skirting'].includes(name)) continue;
      const after = flatten(white.with(layer, await paint(name, '#002060')));
      const change = (pixel) => Math.abs(after[pixel * 3] - before[pixel * 3]);
      const { rings } = planSpread(coverage, scene, 2);
      const counts = { inside: 0, changed: 0, strayed: 0 };
      coverage.forEach((covered, pixel) => {
        if (covered === 255) counts.inside++;
        if (covered === 255 && change(pixel) > 20) counts.changed++;
        if (rings[pixel] > 1 && change(pixel) > 3) counts.strayed++;
      });
      expect(counts.inside, name).toBeGreaterThan(100);
      expect(counts.changed / counts.inside, name).toBeGreaterThan(0.95);
      expect(counts.strayed, name).toBe(0);
    }
  });

  it('keeps highlights on chrome, brushed steel, brass and black', async () => {
    const { name, coverage } = scene.surfaces.findLast(({ metal }) => metal);
    const contrasts = [];
    for (const [color, gloss] of [
      ['#c8cbce', 1],
      ['#b5b7b9', 0.5],
      ['#b8964a', 0.6],
      ['#222222', 0.2],
    ] as const) {
      const { rgb } = (await paintOverlay(scene, name, { color, gloss })).desktop;
      const levels = rgb.filter((_, at) => at % 3 === 1 && coverage[(at - 1) / 3] === 255).sort();
      const [dark, bright] = [0.05, 0.98].map((share) => levels[Math.floor(levels.length * share)]);
      contrasts.push(bright - dark);
    }
    expect(Math.min(...contrasts)).toBeGreaterThan(35);
    expect(contrasts[0]).toBeGreaterThan(contrasts[1] + 20);
  });
});

it('hatches a worktop that is left out, and draws nothing of handles that are', async () => {
  const scene = await openFiles((await readStockScene('kitchen-living')).files);
  const leftOut = async (name) =>
    decode((await bakeOverlay(scene, name, { isLeftOut: true })).desktop);
  expect((await leftOut('handles')).alpha.some(Boolean)).toBe(false);

  const { rgb } = await leftOut('worktop');
  const { coverage } = scene.surfaces.find(({ name }) => name === 'worktop');
  // Half a stripe apart. A plain finish would be level there.
  const pairs = [...coverage.keys()].filter((at) => coverage[at] + coverage[at + 9] === 510);
  const striped = pairs.filter((at) => Math.abs(rgb[at * 3] - rgb[(at + 9) * 3]) > 25);
  expect(striped.length / pairs.length).toBeGreaterThan(0.3);
});
