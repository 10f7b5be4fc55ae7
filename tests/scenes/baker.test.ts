import { beforeAll, describe, expect, it } from 'vitest';
import { paintOverlay, type Painting } from '../../src/scenes/bake/paint';
import { bakeBase, bakeOverlay, type OpenScene } from '../../src/scenes/baker';
import { packScene } from '../../src/scenes/pack/pack-scene';
import { LINEAR, tone } from '../../src/scenes/pixels/tone';
import { colorAt, decode, expectColor, openFiles } from './pictures';
import { BLUE, draw, GREEN, png, quarters, RED, YELLOW } from './swatches';
import * as room from './synthetic-room';

const SURFACES = ['wall', 'floor', 'fronts'];

let scene: OpenScene;
beforeAll(async () => {
  scene = await openFiles(await packScene(room.syntheticPasses(SURFACES)));
});

const lit = (color: number[]): number[] => color.map((level) => tone(LINEAR[level] * room.LIGHT));

function onWall(picture: Painting, right: number, up: number): number[] {
  const pixelsPerMetre = room.FOCAL_LENGTH / room.WALL_DISTANCE;
  const y = room.HORIZON + (room.EYE_HEIGHT - up) * pixelsPerMetre;
  return colorAt(picture, room.WIDTH / 2 + right * pixelsPerMetre, y);
}

function onFloor(picture: Painting, right: number, ahead: number): number[] {
  const scale = room.FOCAL_LENGTH / ahead;
  return colorAt(picture, room.WIDTH / 2 + right * scale, room.HORIZON + room.EYE_HEIGHT * scale);
}

describe('a colour', () => {
  it('is lit by the scene and covers its own surface only', async () => {
    const floor = await decode((await bakeOverlay(scene, 'floor', { color: '#c82828' })).desktop);
    expectColor(onFloor(floor, 0, 3), lit(RED), 3);
    expect(floor.alpha[250 * room.WIDTH + 100]).toBe(255);
    expect(floor.alpha[150 * room.WIDTH + 200]).toBe(0);
  });

  it("is the surface's default when there is no finish", async () => {
    const wall = await decode((await bakeOverlay(scene, 'wall')).desktop);
    expectColor(onWall(wall, 0, 1), lit([0xe2, 0xdf, 0xd9]), 3);
  });

  it("takes as much of the scene's reflections as its gloss says", async () => {
    const shiny = await openFiles(await packScene(room.syntheticPasses(SURFACES, 0.1)));
    for (const gloss of [0, 0.5, 1]) {
      const { desktop } = await paintOverlay(shiny, 'wall', { color: '#000000', gloss });
      expectColor(onWall(desktop, 0, 1), Array(3).fill(tone(0.1 * gloss)), 1);
    }
  });

  it('is refused for a surface that the scene lacks', async () => {
    await expect(bakeOverlay(scene, 'roof')).rejects.toThrow('no surface named roof');
  });
});

describe('the base', () => {
  it('shows the fixed objects', async () => {
    const base = await decode((await bakeBase(scene)).desktop);
    expectColor(colorAt(base, 60, 90), Array(3).fill(tone(0.85 * room.LIGHT)), 3);
  });
});

describe('a swatch', () => {
  it("stands upright on a wall, at its real size, from the surface's origin", async () => {
    const finish = { swatch: await png(quarters(200, 100)), swatchWidth: 2 };
    const { desktop } = await paintOverlay(scene, 'wall', finish);
    expectColor(onWall(desktop, 0.03, 0.47), lit(BLUE), 2);
    expectColor(onWall(desktop, 0.03, 0.53), lit(RED), 2);
    expectColor(onWall(desktop, -0.03, 0.97), lit(GREEN), 2);
    expectColor(onWall(desktop, -0.97, 1.03), lit(YELLOW), 2);
    expectColor(onWall(desktop, -1.03, 1.03), lit(BLUE), 2);
  });

  it('is 0.6 m wide unless told otherwise', async () => {
    const { desktop } = await paintOverlay(scene, 'wall', { swatch: await png(quarters(100)) });
    expectColor(onWall(desktop, -0.57, 0.63), lit(BLUE), 2);
    expectColor(onWall(desktop, -0.63, 0.57), lit(GREEN), 2);
  });

  it('turns clockwise', async () => {
    const finish = { swatch: await png(quarters(100)), swatchWidth: 1, swatchRotation: 90 };
    const { desktop } = await paintOverlay(scene, 'wall', finish);
    expectColor(onWall(desktop, -0.75, 0.75), lit(BLUE), 2);
    expectColor(onWall(desktop, -0.25, 0.75), lit(RED), 2);
    expectColor(onWall(desktop, -0.25, 0.25), lit(GREEN), 2);
  });

  it('recedes with the floor', async () => {
    const finish = { swatch: await png(quarters(100)), swatchWidth: 1 };
    const { desktop } = await paintOverlay(scene, 'floor', finish);
    for (const metre of [3, 4]) {
      expectColor(onFloor(desktop, 1.04, metre + 0.4), lit(BLUE), 2);
      expectColor(onFloor(desktop, 0.96, metre + 0.4), lit(YELLOW), 2);
      expectColor(onFloor(desktop, 1.04, metre + 0.6), lit(RED), 2);
    }
  });

  it('shows no stray specks where the UV map blends two faces', async () => {
    const passes = room.syntheticPasses(SURFACES);
    const { samples, faces } = passes.surfaces[0];
    faces.push(room.wallFace(4));
    // Right of column 180 the wall is another face, a whole swatch further on.
    for (let y = 120; y < 200; y++) {
      for (let x = 180; x < 230; x++) {
        samples[(y * room.WIDTH + x) * 3] += x > 180 ? 4 : 2 + (y % 3) / 3;
      }
    }
    const finish = { swatch: await png(quarters(100)), swatchWidth: 4 };
    const packed = await openFiles(await packScene(passes));
    // A studio's UV map keeps the blend, which the packer's map of faces has no way to hold.
    const uv = packed.uv.slice();
    for (let y = 120; y < 200; y++)
      uv[(y * room.WIDTH + 180) * 3] += ((2 + (y % 2) / 3) / 16) * 0xffff;
    for (const blended of [packed, { ...packed, uv }]) {
      const { desktop } = await paintOverlay(blended, 'wall', finish);
      for (let y = 130; y < 190; y++) expectColor(colorAt(desktop, 180, y), lit(YELLOW), 2);
    }
  });

  it.each([
    { pattern: 'tiles with 3 mm grout', pitch: 100, line: 3, rotation: 0, limit: 4 },
    { pattern: 'slanting slats', pitch: 25, line: 10, rotation: 30, limit: 5 },
    { pattern: 'a weave finer than a pixel', pitch: 4, line: 2, rotation: 10, limit: 2 },
  ])('of $pattern matches a supersampled floor', async ({ pitch, line, rotation, limit }) => {
    const level = (x: number, y: number): number =>
      x % pitch < line || y % pitch < line ? 210 : 70;
    const swatch = await png(draw(500, 500, level));
    const finish = { swatch, swatchWidth: 0.5, swatchRotation: rotation };
    const { desktop } = await paintOverlay(scene, 'floor', finish);

    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((rotation * Math.PI) / 180));
    const traced = (x: number, y: number): number => {
      const hit = room.trace(x, y, SURFACES.length);
      if (!('layer' in hit)) throw new Error('Expected the floor.');
      const [u, v] = [(hit.u - room.ORIGIN) * 1000, (hit.v - room.ORIGIN) * 1000];
      return LINEAR[level(50_000 + u * cos - v * sin, 50_000 - u * sin - v * cos)];
    };
    let [count, bakedError, oneTapError] = [0, 0, 0];
    for (let y = 215; y < room.HEIGHT; y++) {
      for (let x = y % 11; x < room.WIDTH; x += 11, count++) {
        // A Fibonacci lattice, because a square grid would alias against the pattern itself.
        let sum = 0;
        for (let tap = 0; tap < 610; tap++)
          sum += traced(x + tap / 610, y + ((tap * 377) % 610) / 610);
        const reference = tone((sum / 610) * room.LIGHT);
        bakedError += (colorAt(desktop, x, y)[0] - reference) ** 2;
        oneTapError += (tone(traced(x + 0.5, y + 0.5) * room.LIGHT) - reference) ** 2;
      }
    }
    expect(Math.sqrt(bakedError / count)).toBeLessThan(limit);
    expect(Math.sqrt(oneTapError / count)).toBeGreaterThan(limit * 5);
  });
});
