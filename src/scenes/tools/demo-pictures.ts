import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import sharp from 'sharp';
import type { Pattern } from '../../domain/catalogue/catalogue';
import { openScene, type Finish, type OpenScene } from '../baker';
import { STOCK_SCENES, stockFolder, type StockScene } from '../format/stock';
import { stackRoom } from './stack-room';

// Bakes the demo's hero and package pictures, and the rooms that the editor offers, in the demo's
// materials. It is here because `demo` may not import the baker.

type Row = Partial<Record<string, string>>;

const DEMO = fileURLToPath(new URL('../../../demo', import.meta.url));
const WORKBOOK = join(DEMO, 'workbook');
const EDITOR_ROOMS = join(DEMO, '../widget/screens/editor/form/rooms');

/** Material codes by surface. */
const LOOK: Row = {
  floor: 'FL-004',
  wall: '0017',
  fronts: 'KF-O',
  worktop: 'WT-4',
  splashback: '90.9',
  skirting: 'SK-02',
  handles: 'HD-B',
  taps: 'TP-B',
  'wall-tile': 'BT-20',
  'floor-tile': 'BT-40',
  'accent-tile': '90.812',
};

const groups = await readSheet('groups');
const options = await readSheet('options');
const materials = await readSheet('materials');
const kitchen = await openStock('kitchen-living');
await writeRoom(join(DEMO, 'site/pictures/hero.webp'), kitchen, [1600, 1000], LOOK);
for (const row of (await readSheet('packages')).filter(({ image }) => image)) {
  const chosen = groups.map(({ group, surface = '' }) => {
    const offered = options.filter((option) => option.group === group);
    const own = offered.find(({ packages }) => packages?.split('|').includes(row.package ?? ''));
    return [surface, own?.material] as const;
  });
  await writeRoom(join(WORKBOOK, row.image ?? ''), kitchen, [960, 720], Object.fromEntries(chosen));
}
for (const room of STOCK_SCENES) {
  await writeRoom(join(EDITOR_ROOMS, `${room}.webp`), await openStock(room), [320, 200], LOOK);
}

function openStock(room: StockScene): Promise<OpenScene> {
  return openScene((name) => readFile(join(stockFolder(room), name)));
}

async function writeRoom(
  file: string,
  scene: OpenScene,
  [width, height]: [number, number],
  materialsBySurface: Row,
): Promise<void> {
  const { png } = await stackRoom(scene, (surface) => finishOf(materialsBySurface[surface]));
  await sharp(png)
    .resize(width, height, { position: 'right' })
    .webp({ quality: 86, smartSubsample: true })
    .toFile(file);
  console.log(file);
}

async function finishOf(code: string | undefined): Promise<Finish> {
  const row = materials.find(({ material }) => material === code) ?? {};
  const { color, swatch, swatch_width_m, pattern, piece_length_m, piece_width_m, gloss } = row;
  const laying = {
    ...{ pattern: pattern as Pattern, length: Number(piece_length_m) },
    ...{ width: Number(piece_width_m), groutColor: row.grout_color || undefined },
  };
  // With no real size, the swatch shows a product and not a surface.
  const isLaid = swatch && (swatch_width_m || pattern);
  return {
    color,
    swatch: isLaid ? await readFile(join(WORKBOOK, swatch)) : undefined,
    swatchWidth: swatch_width_m ? Number(swatch_width_m) : undefined,
    laying: pattern ? laying : undefined,
    gloss: gloss ? Number(gloss) : undefined,
  };
}

async function readSheet(name: string): Promise<Row[]> {
  const text = await readFile(join(WORKBOOK, `${name}.csv`), 'utf8');
  return Papa.parse<Row>(text, { header: true, skipEmptyLines: true }).data;
}
