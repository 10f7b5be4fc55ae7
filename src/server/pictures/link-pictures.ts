import sharp from 'sharp';
import { createWaitingLine } from '../base/database/waiting-line';
import { hashOf } from '../base/hash';
import { DAY, fromNow, SECOND } from '../base/instants';
import { expedite } from '../base/jobs/queue';
import { isOutage } from '../base/outage';
import { openProcessPool } from '../base/process-pool';
import type { Storage } from '../base/storage';
import { PICTURE_JOB, pictureKey } from './file-keys';
import type { FlattenTask } from './flatten-process';

/** A room's layers as one JPEG, for those who preview a link. */
export interface LinkPictures {
  /** Nothing while a layer is still to be baked, or too many other pictures wait. */
  get(layers: readonly string[]): Promise<Buffer | undefined>;
  /** Without making it. Nothing while the room is still to be baked. */
  sizeOf(layers: readonly string[]): Promise<{ width: number; height: number } | undefined>;
  close(): Promise<void>;
}

const WIDTH = 1200;
const FOLDER = 'flattened/';

// docs/reference/limits.md states these. Anyone can make a link to any design.
const LONGEST_QUEUE = 32;
const MOST_KEPT = 1_000;
const KEPT_MS = 30 * DAY;

/** Each is made once, and one at a time, in a child process. */
export function openLinkPictures({ db, files }: Storage, mostKept = MOST_KEPT): LinkPictures {
  const pool = openProcessPool('flatten-process', import.meta.url, {
    size: 1,
    idleTimeoutMs: 10 * SECOND,
    isThrifty: true,
  });
  /** Not the pool's queue, in which each would wait with all its layers read. */
  const enter = createWaitingLine(1);
  const making = new Map<string, Promise<Buffer | undefined>>();

  const readLayer = (key: string): Promise<Buffer | undefined> =>
    files.get(pictureKey(key, 'desktop.webp'));

  async function make(file: string, keys: readonly string[]): Promise<Buffer | undefined> {
    // It may have been stored since the caller looked.
    const stored = await files.get(file);
    if (stored) return stored;
    const layers = await Promise.all(keys.map(readLayer));
    for (const key of keys.filter((_, at) => !layers[at])) await expedite(db, PICTURE_JOB, key);
    const [base, ...overlays] = layers;
    if (!base || !overlays.every((layer) => layer !== undefined)) return undefined;

    const jpeg = (await pool.run({ base, overlays, width: WIDTH } satisfies FlattenTask)) as Buffer;
    // A full disk need not cost the visitor a picture that is already made.
    await keep(file, jpeg).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });
    return jpeg;
  }

  async function keep(file: string, jpeg: Buffer): Promise<void> {
    const row = { file, expires_at: fromNow(KEPT_MS) };
    await db
      .insertInto('temporary_files')
      .values(row)
      .onConflict((conflict) => conflict.column('file').doUpdateSet(row))
      .execute();
    const newestFirst = await db
      .selectFrom('temporary_files')
      .select('file')
      .where('file', 'like', `${FOLDER}%`)
      .where('file', '!=', file)
      .orderBy('expires_at', 'desc')
      .execute();
    for (const oldest of newestFirst.slice(mostKept - 1)) {
      await files.delete(oldest.file);
      await db.deleteFrom('temporary_files').where('file', '=', oldest.file).execute();
    }
    await files.put(file, jpeg);
  }

  return {
    async get(layers) {
      const file = `${FOLDER}${hashOf(layers.join()).slice(0, 32)}-${WIDTH}.jpg`;
      const stored = await files.get(file);
      if (stored) return stored;
      if (!making.has(file) && making.size < LONGEST_QUEUE) {
        const made = enter().then((leave) => make(file, layers).finally(leave));
        making.set(
          file,
          made.finally(() => making.delete(file)),
        );
      }
      return making.get(file);
    },
    async sizeOf([base]) {
      const bytes = base && (await readLayer(base));
      if (!bytes) return undefined;
      const { width, height } = await sharp(bytes).metadata();
      const scale = Math.min(1, WIDTH / width);
      return { width: Math.round(width * scale), height: Math.round(height * scale) };
    },
    close: () => pool.destroy(),
  };
}
