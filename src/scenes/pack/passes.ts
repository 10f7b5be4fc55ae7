import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Size } from '../pixels/size';

const indexSchema = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  surfaces: z.array(
    z.object({
      name: z.string(),
      albedo: z.tuple([z.number(), z.number(), z.number()]),
      origin: z.tuple([z.number(), z.number()]),
      defaultColor: z.string(),
      metal: z.boolean().optional(),
      follows: z.string().nullish(),
      removable: z.boolean().optional(),
      faces: z.array(z.array(z.number())),
    }),
  ),
});

export type SurfacePass = z.infer<typeof indexSchema>['surfaces'][number] & {
  /** u × coverage, v × coverage and coverage, with u and v in metres. */
  samples: Float32Array;
};

/** A denoised render. Each pass has three linear floats a pixel, top row first. */
export interface Passes extends Size {
  light: Float32Array;
  gloss: Float32Array;
  albedo: Float32Array;
  /** In drawing order. */
  surfaces: SurfacePass[];
}

export async function readPasses(folder: string): Promise<Passes> {
  const index = indexSchema.parse(JSON.parse(await readFile(join(folder, 'passes.json'), 'utf8')));
  const { width, height } = index;

  const readPass = async (name: string): Promise<Float32Array> => {
    const bytes = await readFile(join(folder, `${name}.f32`));
    if (bytes.length !== width * height * 3 * Float32Array.BYTES_PER_ELEMENT) {
      throw new Error(`${name}.f32 does not hold ${width}×${height} RGB pixels.`);
    }
    // Copied, because a Buffer need not start on a float's boundary.
    const pass = new Float32Array(new Uint8Array(bytes).buffer);
    return pass.map((value) => (Number.isFinite(value) ? value : 0));
  };

  return {
    width,
    height,
    light: await readPass('light'),
    gloss: await readPass('gloss'),
    albedo: await readPass('albedo'),
    surfaces: await Promise.all(
      index.surfaces.map(async (surface) => ({
        ...surface,
        samples: await readPass(`surface-${surface.name}`),
      })),
    ),
  };
}
