import sharp, { type Sharp } from 'sharp';
import { uvOfFaces } from '../format/faces';
import { MANIFEST_FILE, parseManifest, type ManifestSurface } from '../format/manifest';
import type { Size } from '../pixels/size';

export interface OpenSurface extends ManifestSurface {
  /** How much of each pixel the surface covers, out of 255. */
  coverage: Uint8Array;
}

/** A decoded scene. Keep it while baking its overlays: they share work. */
export interface OpenScene extends Size {
  /** These three are RGB, coded as in their files. */
  base: Uint8Array;
  light: Uint8Array;
  gloss: Uint8Array;
  /** Three values a pixel, of which the third is unused. */
  uv: Uint16Array;
  /** In drawing order. */
  surfaces: OpenSurface[];
}

/** Expects a folder that `checkScene` has passed. */
export async function openScene(read: (name: string) => Promise<Uint8Array>): Promise<OpenScene> {
  const parsed = parseManifest(await read(MANIFEST_FILE));
  if (!parsed.ok) throw new Error(parsed.problems.join(' '));
  const { width, height, base, light, gloss, uv, surfaces } = parsed.manifest;

  // These files hold measurements, which a colour profile would bend.
  const data = async (name: string): Promise<Sharp> =>
    sharp(await read(name), { ignoreIcc: true }).removeAlpha();
  const rgb = (picture: Sharp): Promise<Buffer> => picture.toColourspace('srgb').raw().toBuffer();
  const grey = async (name: string): Promise<Buffer> =>
    sharp(await read(name), { ignoreIcc: true })
      .flatten()
      .toColourspace('b-w')
      .raw()
      .toBuffer();
  const deep = async (name: string): Promise<Uint16Array> => {
    const bytes = await (
      await data(name)
    )
      .toColourspace('rgb16')
      .raw({ depth: 'ushort' })
      .toBuffer();
    return new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  };

  return {
    width,
    height,
    base: await rgb(sharp(await read(base)).removeAlpha()),
    light: await rgb(await data(light)),
    gloss: gloss ? await rgb(await data(gloss)) : new Uint8Array(width * height * 3),
    uv: typeof uv === 'string' ? await deep(uv) : uvOfFaces(await grey(uv.map), uv.faces, width),
    surfaces: await Promise.all(
      surfaces.map(async (surface) => ({ ...surface, coverage: await grey(surface.mask) })),
    ),
  };
}
