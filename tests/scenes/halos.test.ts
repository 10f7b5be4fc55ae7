import { beforeAll, describe, expect, it } from 'vitest';
import { bakeBase, bakeOverlay, type Renditions } from '../../src/scenes/baker';
import { packScene } from '../../src/scenes/pack/pack-scene';
import { LINEAR, tone } from '../../src/scenes/pixels/tone';
import { colorAt, openFiles, stack } from './pictures';
import { syntheticPasses, trace, HEIGHT, LIGHT, WIDTH } from './synthetic-room';

const SURFACES = ['wall', 'floor', 'splashback', 'fronts', 'worktop'];
const DARK = tone(LINEAR[0x28] * LIGHT);

/** Draws each pixel of a pass `factor` times each way. */
function enlarge(pass: Float32Array, factor: number): Float32Array {
  const width = WIDTH * factor;
  return new Float32Array(pass.length * factor ** 2).map((_, at) => {
    const pixel = Math.floor(at / 3);
    const [x, y] = [Math.floor((pixel % width) / factor), Math.floor(pixel / width / factor)];
    return pass[(y * WIDTH + x) * 3 + (at % 3)];
  });
}

function isNearWhite(x: number, y: number, reach: number): boolean {
  return [-reach, 0, reach].some((right) =>
    [-reach, 0, reach].some((down) => {
      const hit = trace(x + right, y + down, SURFACES.length);
      return 'albedo' in hit && hit.albedo > 0.5;
    }),
  );
}

describe('a room with every finish dark', () => {
  let pictures: Renditions[];

  beforeAll(async () => {
    // Wider than a phone's picture, so that the baker has to resize it.
    const { light, gloss, albedo, surfaces } = syntheticPasses(SURFACES);
    const files = await packScene({
      width: WIDTH * 2,
      height: HEIGHT * 2,
      light: enlarge(light, 2),
      gloss: enlarge(gloss, 2),
      albedo: enlarge(albedo, 2),
      surfaces: surfaces.map((surface) => ({
        ...surface,
        samples: enlarge(surface.samples, 2),
        faces: surface.faces.map((face) => face.map((term, at) => (at % 3 < 2 ? term / 2 : term))),
      })),
    });
    const scene = await openFiles(files);
    const overlays = SURFACES.map((surface) => bakeOverlay(scene, surface, { color: '#282828' }));
    pictures = await Promise.all([bakeBase(scene), ...overlays]);
  });

  it.each([
    ['desktop', 1400],
    ['desktop', 960],
    ['desktop', 613],
    ['desktop', 200],
    ['phone', 1170],
    ['phone', 800],
    ['phone', 375],
    ['phone', 200],
  ] as const)('has no pale outline when its %s layers are scaled to %i', async (screen, width) => {
    const size = { width, height: Math.round((width * HEIGHT) / WIDTH) };
    const shown = await stack(
      pictures.map((picture) => picture[screen]),
      size,
    );
    const scale = WIDTH / width;
    let palest = 0;
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        const level = Math.max(...colorAt(shown, x, y));
        if (level <= palest || isNearWhite(x * scale, y * scale, 3 + 2 * scale)) continue;
        palest = level;
      }
    }
    expect(Math.abs(palest - DARK)).toBeLessThanOrEqual(4);
  });
});
