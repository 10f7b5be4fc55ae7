import type { FileId, Scene } from '../../domain/catalogue/catalogue';
import { BARE_FOLDER, MANIFEST_FILE, parseManifest, pictureFiles, type Manifest } from './manifest';

/** What the catalogue notes of a scene, and its manifests and pictures by name. */
export interface SoundScene extends Omit<Scene, 'code' | 'files'> {
  ok: true;
  files: Map<string, Uint8Array>;
}

export type SceneCheck = SoundScene | { ok: false; problems: string[] };

export type ReadFile = (name: string) => Promise<Uint8Array | undefined>;

type FindProblem = (
  name: string,
  bytes: Uint8Array,
  manifest: Manifest,
) => Promise<string | undefined>;

/** Reads a scene's folder, and its bare room's if it has one. */
export async function readScene(read: ReadFile, findProblem?: FindProblem): Promise<SceneCheck> {
  const files = new Map<string, Uint8Array>();
  const problems: string[] = [];

  async function readFolder(folder: string): Promise<Manifest | undefined> {
    const take = async (name: string): Promise<Uint8Array | undefined> => {
      const bytes = await read(folder + name);
      if (bytes) files.set(folder + name, bytes);
      else problems.push(`${folder}${name} is missing.`);
      return bytes;
    };
    const manifestBytes = await take(MANIFEST_FILE);
    const parsed = manifestBytes && parseManifest(manifestBytes);
    if (!parsed?.ok) {
      problems.push(...(parsed?.problems ?? []).map((problem) => folder + problem));
      return undefined;
    }
    for (const name of pictureFiles(parsed.manifest)) {
      const bytes = await take(name);
      const problem = bytes && (await findProblem?.(name, bytes, parsed.manifest));
      if (problem) problems.push(`${folder}${name} ${problem}.`);
    }
    return parsed.manifest;
  }

  const manifest = await readFolder('');
  const bare = manifest?.fitting ? await readFolder(BARE_FOLDER) : undefined;
  if (!manifest || problems.length > 0) return { ok: false, problems };
  return { ok: true, ...describe(manifest, bare), files };
}

/** What a scene does not use is left out, so that it is stored as an earlier release did. */
function describe(
  { surfaces, fitting }: Manifest,
  bare: Manifest | undefined,
): Omit<Scene, 'code' | 'files'> {
  const namesOf = (some: Manifest['surfaces']): string[] => some.map(({ name }) => name);
  const follows = surfaces.flatMap(({ name, follows }) => (follows ? [[name, follows]] : []));
  return {
    surfaces: namesOf(surfaces),
    ...(follows.length > 0 && { follows: Object.fromEntries(follows) as Record<string, string> }),
    ...(fitting && bare && { bare: { fitting, surfaces: namesOf(bare.surfaces) } }),
  };
}

/** As the catalogue holds it. */
export function notedScene(
  code: string,
  { ok, files, ...facts }: SoundScene,
  idOf: (bytes: Uint8Array) => FileId,
): Scene {
  const ids = [...files].map(([name, bytes]) => [name, idOf(bytes)] as const);
  return { code, ...facts, files: Object.fromEntries(ids) };
}

/** The files of the fitted room or of the bare one, by their names in its own folder. */
export function filesOfView<File>(
  files: Iterable<[string, File]>,
  view: 'fitted' | 'bare',
): Record<string, File> {
  return Object.fromEntries(
    [...files]
      .filter(([name]) => name.startsWith(BARE_FOLDER) === (view === 'bare'))
      .map(([name, file]) => [name.replace(BARE_FOLDER, ''), file]),
  );
}
