import type { Manifest } from './manifest';
import { readScene, type ReadFile, type SceneCheck } from './scene-files';

const PICTURE_FORMATS = ['image/png', 'image/webp', 'image/jpeg', 'image/avif'];

/** Decodes every file of a scene folder, so that a scene that passes can be baked. */
export function checkScene(read: ReadFile): Promise<SceneCheck> {
  return readScene(read, pictureProblem);
}

async function pictureProblem(
  name: string,
  bytes: Uint8Array,
  manifest: Manifest,
): Promise<string | undefined> {
  // Loaded late: a workbook with only stock rooms should not wait for the native library.
  const { default: sharp } = await import('sharp');
  const unreadable = 'is not a readable PNG, WebP, AVIF or JPEG picture';
  try {
    const header = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (!PICTURE_FORMATS.includes(header.mediaType ?? '')) return unreadable;
    if (header.width !== manifest.width || header.height !== manifest.height) {
      return `is ${header.width}×${header.height} pixels, but the scene is ${manifest.width}×${manifest.height}`;
    }
    if (name === manifest.uv && (header.depth !== 'ushort' || header.channels < 3)) {
      return 'must be an RGB PNG with 16 bits a channel';
    }
    // A file that is cut short still has a good header.
    await sharp(bytes).raw().toBuffer();
    return undefined;
  } catch {
    return unreadable;
  }
}
