import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Catalogue, FileId } from '../../domain/catalogue/catalogue';
import { plansOf } from '../../domain/catalogue/plans';
import type { Database } from '../base/database/open';
import type { FileStore } from '../base/file-store';
import { inTurns, LAYOUTS_A_TURN } from '../base/in-turns';
import { enqueue, unfinishedJobs } from '../base/jobs/queue';
import { severalAtOnce } from '../base/several-at-once';
import type { Storage } from '../base/storage';
import { PICTURE_JOB, pictureKey, sourceKey } from './file-keys';
import {
  faviconRecipe,
  fittedRecipe,
  outputsOf,
  photoRecipes,
  recipeKey,
  swatchRecipe,
  type Purpose,
  type Recipe,
} from './recipes';
import { lookOf, roomRecipes } from './room-recipes';

/** For more pictures than this, one listing of the whole store is quicker. */
const MOST_ASKED_SINGLY = 1_000;

export async function storeSources(
  store: FileStore,
  sources: Map<FileId, Uint8Array>,
): Promise<void> {
  await severalAtOnce([...sources], async ([id, bytes]) => {
    if (!(await store.has(sourceKey(id)))) await store.put(sourceKey(id), bytes);
  });
}

/** Every picture that the catalogue shows, by key, those of the first screen first. */
async function recipesOf(catalogue: Catalogue): Promise<Map<string, Recipe>> {
  const { company, layouts, materials, packages, symbols } = catalogue;
  const fitted = (purpose: Purpose, sources: (FileId | undefined)[]): Recipe[] =>
    sources.flatMap((source) => (source ? [fittedRecipe(source, purpose)] : []));
  const byKey = new Map<string, Recipe>();
  const add = (recipes: Recipe[]): void =>
    recipes.forEach((recipe) => byKey.set(recipeKey(recipe), recipe));

  add([
    faviconRecipe(company),
    ...fitted('logo', [company.logo]),
    ...materials.flatMap((material) => swatchRecipe(material) ?? []),
  ]);
  const looks = new Set<string>();
  for await (const turn of inTurns(layouts, LAYOUTS_A_TURN)) {
    for (const layout of turn) {
      for (const room of layout.rooms) {
        const look = lookOf(catalogue, layout, room);
        const recipes = !looks.has(look) && roomRecipes(catalogue, layout, room);
        looks.add(look);
        if (!recipes) continue;
        add([recipes.base, ...recipes.overlays.map(({ recipe }) => recipe)]);
        await nextTurn();
      }
    }
  }
  const plans = layouts.flatMap(plansOf).map(({ file }) => file);
  add([
    ...fitted(
      'room',
      packages.map(({ image }) => image),
    ),
    ...fitted('plan', plans),
    ...materials.flatMap(photoRecipes),
    ...fitted(
      'icon',
      symbols.map(({ icon }) => icon),
    ),
    ...fitted('logo', Object.values(company.fundingLogo ?? {})),
    ...fitted('room', company.helpVideos?.map(({ poster }) => poster) ?? []),
  ]);
  return byKey;
}

export async function missingPictures(
  files: FileStore,
  catalogue: Catalogue,
): Promise<{ key: string; payload: Recipe }[]> {
  return missingOf(files, await recipesOf(catalogue));
}

export async function missingOf(
  files: FileStore,
  recipes: Map<string, Recipe>,
): Promise<{ key: string; payload: Recipe }[]> {
  const listed = recipes.size > MOST_ASKED_SINGLY && new Set(await files.list('pictures'));
  const missing = [];
  for (const [key, recipe] of recipes) {
    const names = outputsOf(recipe).map((output) => pictureKey(key, output));
    const stored = listed
      ? names.map((name) => listed.has(name))
      : await Promise.all(names.map((name) => files.has(name)));
    if (stored.includes(false)) missing.push({ key, payload: recipe });
  }
  return missing;
}

/** Queues the catalogue's pictures that are not baked yet, and gives their keys. */
export async function queuePictures(
  { db, files }: Storage,
  catalogue: Catalogue,
): Promise<string[]> {
  const jobs = await missingPictures(files, catalogue);
  await enqueue(db, PICTURE_JOB, jobs, catalogue.company.code);
  return jobs.map(({ key }) => key);
}

const PROGRESS_POLL_MS = 200;

/** Waits for queued pictures, whichever process bakes them. Gives the failures' reasons. */
export async function awaitPictures(
  db: Database,
  keys: string[],
  onProgress: (done: number) => void,
  signal?: AbortSignal,
): Promise<string[]> {
  const wanted = new Set(keys);
  while (!signal?.aborted) {
    const jobs = (await unfinishedJobs(db, PICTURE_JOB)).filter(({ key }) => wanted.has(key));
    const failures = jobs.flatMap(({ failure }) => failure ?? []);
    onProgress(keys.length - jobs.length);
    if (failures.length === jobs.length) return failures;
    await sleep(PROGRESS_POLL_MS);
  }
  return [];
}
