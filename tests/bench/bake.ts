import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { paintOverlay } from '../../src/scenes/bake/paint';
import { encode, openScene, type Finish, type OpenScene } from '../../src/scenes/baker';
import { STOCK_SCENES, stockFolder } from '../../src/scenes/format/stock';
import { sampleFinish } from '../../src/scenes/tools/sample-finishes';
import { asSharp, clouds, draw } from '../scenes/swatches';

const HIGHEST_RATIO = 2;
const ROUNDS = 3;

interface Timing {
  label: string;
  bake: number;
  encode: number;
}

/** Stone as a camera would give it: large, lit from one side and not tileable. */
async function stonePhoto(): Promise<Finish> {
  const stone = draw(1000, 750, (x, y) => (170 + 50 * clouds(x, y, 4096)) * (1.1 - x / 4000));
  return { swatch: await asSharp(stone).resize(4000).jpeg().toBuffer(), swatchWidth: 1.6 };
}

/** A photo of a laid floor that repeats, of 3.5 megapixels. */
async function planksPhoto(): Promise<Finish> {
  const floor = draw(2400, 1440, (x, y) => {
    const isJoint = (x + Math.floor(y / 180) * 450) % 1200 < 2 || y % 180 < 2;
    return isJoint ? 45 : 74 + 5 * Math.sin(y / 1.3 + 7 * Math.sin((x * Math.PI) / 600));
  });
  const swatch = await asSharp(floor).jpeg({ quality: 90 }).toBuffer();
  return { swatch, swatchWidth: 2.4, swatchRotation: 45 };
}

/** Processor time of all threads. Unlike the clock's, it hardly depends on what else is running. */
function milliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Baking is all that lies between a decoded scene and the encoder. Each round works on a copy of
 * the surfaces, so the layer planning that later overlays would share is counted every time.
 */
async function time(scene: OpenScene, surface: string, finish: Finish): Promise<[number, number]> {
  const fresh = { ...scene, surfaces: scene.surfaces.map((open) => ({ ...open })) };
  const start = milliseconds();
  const paintings = await paintOverlay(fresh, surface, finish);
  const baked = milliseconds();
  await encode(paintings);
  return [baked - start, milliseconds() - baked];
}

const finishes = {
  planks: await planksPhoto(),
  herringbone: await sampleFinish('floor', 'warm'),
  photo: await stonePhoto(),
};

console.log(
  `Node ${process.version}, ${cpus()[0]?.model}; processor time, fastest of ${ROUNDS} rounds`,
);
// Scene folders may be named on the command line instead.
const named = process.argv.slice(2);
for (const folder of named.length > 0 ? named : STOCK_SCENES.map(stockFolder)) {
  const room = basename(folder);
  const scene = await openScene((name) => readFile(join(folder, name)));
  const timings: Timing[] = [];
  for (const { name: surface } of scene.surfaces) {
    for (const [name, finish] of Object.entries(finishes)) {
      const timing = { label: `${surface} in ${name}`, bake: Infinity, encode: Infinity };
      for (let round = 0; round < ROUNDS; round++) {
        const [bake, encoding] = await time(scene, surface, finish);
        timing.bake = Math.min(timing.bake, bake);
        timing.encode = Math.min(timing.encode, encoding);
      }
      timings.push(timing);
    }
  }

  const slowest = timings.reduce((worst, timing) => (timing.bake > worst.bake ? timing : worst));
  const ratio = slowest.bake / slowest.encode;
  const highest = Math.max(...timings.map((timing) => timing.bake / timing.encode));
  console.log(
    `${room} (${scene.width}×${scene.height}): ratio ${ratio.toFixed(2)} for ${slowest.label}, ` +
      `baked in ${Math.round(slowest.bake)} ms and encoded in ${Math.round(slowest.encode)} ms ` +
      `(highest ratio of any overlay ${highest.toFixed(2)})`,
  );
  if (ratio > HIGHEST_RATIO) {
    console.error(`${room} bakes too slowly: the ratio may be ${HIGHEST_RATIO} at most.`);
    process.exitCode = 1;
  }
}
