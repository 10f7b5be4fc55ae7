import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { bakeOverlay } from '../../src/scenes/baker';
import { checkScene } from '../../src/scenes/format/check-scene';
import type { Manifest } from '../../src/scenes/format/manifest';
import { packScene } from '../../src/scenes/pack/pack-scene';
import { openFiles } from './pictures';
import { syntheticPasses } from './synthetic-room';

let packed: Map<string, Uint8Array>;
let manifest: Manifest;

beforeAll(async () => {
  packed = await packScene(syntheticPasses(['wall', 'floor']));
  manifest = JSON.parse(new TextDecoder().decode(packed.get('scene.json')));
});

async function problemsWith(changes: Record<string, Uint8Array | undefined>): Promise<string[]> {
  const check = await checkScene(async (name) =>
    name in changes ? changes[name] : packed.get(name),
  );
  return check.ok ? [] : check.problems;
}

const manifestWith = (fields: object): Buffer =>
  Buffer.from(JSON.stringify({ ...manifest, ...fields }));

describe('checkScene', () => {
  it('gives the surfaces and files of a packed scene', async () => {
    const check = await checkScene(async (name) => packed.get(name));
    expect(check).toEqual({ ok: true, surfaces: ['wall', 'floor'], files: packed });
  });

  it.each([
    [undefined, 'scene.json is missing.'],
    [Buffer.from('{'), 'scene.json is not valid JSON.'],
    [Buffer.from('null'), 'scene.json must hold a JSON object.'],
  ])('names a manifest that cannot be read', async (bytes, problem) => {
    expect(await problemsWith({ 'scene.json': bytes })).toEqual([problem]);
  });

  const wall = { name: 'wall', mask: 'mask-wall.webp', defaultColor: '#ffffff' };

  it.each([
    [{ version: 2, width: 'wide' }, 'has version 2'],
    [{ version: undefined }, 'version must be 1'],
    [{ width: 100_000 }, 'width must be a whole number of pixels from 64 to 4096'],
    [{ height: 0 }, 'height must be'],
    [{ base: '../base.webp' }, 'base must name a file in the same folder'],
    [{ surfaces: [] }, 'at least one surface'],
    [{ surfaces: [wall, wall] }, 'must not use a name twice'],
    [{ surfaces: [{ ...wall, defaultColor: 'white' }] }, 'surfaces[0].defaultColor must be'],
    [{ surfaces: [{ ...wall, follows: 'roof' }] }, 'surfaces[0].follows must name one of the'],
    [{ fitting: 'roof' }, 'fitting must name one of the surfaces'],
    [{ fitting: 'wall' }, 'bare/scene.json is missing'],
    [{ uv: { map: 'faces.webp', faces: [[1, 2]] } }, 'uv.faces[0] must be nine numbers'],
  ])('refuses %j', async (fields, problem) => {
    const problems = await problemsWith({ 'scene.json': manifestWith(fields) });
    expect(problems).toEqual([expect.stringContaining(problem)]);
  });

  it('names every bad picture at once', async () => {
    const problems = await problemsWith({
      'scene.json': manifestWith({ uv: 'uv.png' }),
      'base.avif': undefined,
      'light.avif': Buffer.from('not a picture'),
      'gloss.avif': await sharp(packed.get('gloss.avif')).resize(240).png().toBuffer(),
      'uv.png': await sharp(packed.get('faces.webp')).png().toBuffer(),
      'mask-wall.webp': (await sharp(packed.get('mask-wall.webp')).png().toBuffer()).subarray(
        0,
        600,
      ),
    });
    expect(problems).toEqual([
      'base.avif is missing.',
      'light.avif is not a readable PNG, WebP, AVIF or JPEG picture.',
      'gloss.avif is 240×150 pixels, but the scene is 480×300.',
      'uv.png must be an RGB PNG with 16 bits a channel.',
      'mask-wall.webp is not a readable PNG, WebP, AVIF or JPEG picture.',
    ]);
  });
});

it("bakes a studio's scene of PNG files without gloss just as the packed one", async () => {
  const files = new Map(packed);
  const surfaces = [{ ...manifest.surfaces[0], mask: 'wall.png' }, manifest.surfaces[1]];
  const asPng = (name: string, space: string): Promise<Buffer> =>
    sharp(packed.get(name)).ensureAlpha().toColourspace(space).png().toBuffer();
  files.set(
    'scene.json',
    manifestWith({ gloss: undefined, light: 'light.png', uv: 'uv.png', surfaces }),
  );
  const { uv, width, height } = await openFiles(packed);
  const uvPicture = sharp(uv, { raw: { width, height, channels: 3 } }).toColourspace('rgb16');
  files.set('uv.png', await uvPicture.png().toBuffer());
  files.set('light.png', await asPng('light.avif', 'rgb16'));
  files.set('wall.png', await asPng('mask-wall.webp', 'b-w'));

  expect((await checkScene(async (name) => files.get(name))).ok).toBe(true);
  const tiles = { color: '#808080', laying: { pattern: 'straight', length: 0.6 } };
  expect(await bakeOverlay(await openFiles(files), 'wall', tiles)).toEqual(
    await bakeOverlay(await openFiles(packed), 'wall', tiles),
  );
});

it('refuses to pack a surface that lies outside the UV range', async () => {
  const passes = syntheticPasses(['wall', 'floor']);
  passes.surfaces[1].samples.set([17, 1, 1], 0);
  await expect(packScene(passes)).rejects.toThrow('floor has a u or v of 17');
});
