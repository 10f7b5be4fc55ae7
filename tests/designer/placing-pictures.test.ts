import { expect, test } from 'vitest';
import type { Draft } from '../../src/designer/editor/draft';
import { editsPlacing, placePhotos } from '../../src/designer/editor/placing';
import { layoutRecogniser, planColumnFor } from '../../src/designer/editor/recognise';

const rowsOf = (...all: Record<string, string>[]) => all.map((cells, index) => ({ index, cells }));
const materials = rowsOf(
  { material: 'FL-001', name_et: 'Tamm, lai laud', name_de: 'Eiche weiß', unit: 'm²' },
  { material: 'FL-002', name_et: 'Tamm', product_code: '4740012', unit: 'm²', swatch: 'old' },
  { material: 'FL-002-1', name_et: 'Valge' },
  { material: '0017', name_et: 'Valge', name_ru: 'Белый кран' },
  { material: '2', name_et: 'Köögisegisti' },
  { material: 'door', name_en: 'Door' },
  { material: 'BT-40', name_et: 'Terratso 60×60' },
);
const draft = {
  sheets: {
    materials: { rows: materials },
    options: { rows: rowsOf({ group: 'doors', material: 'door' }) },
    groups: { rows: rowsOf({ group: 'doors', surface: 'door' }) },
  },
} as Draft;

test.each([
  [
    'FL-001',
    ['FL-001.jpg', 'fl001.JPEG', 'FL-001_2.jpg', 'IMG FL-001 tamm.heic', 'FL-001/IMG_0017.jpg'],
  ],
  ['FL-001', ['tamm lai laud.jpg', 'Saarepuu EICHE WEISS (2).png', 'FL-001 copy.jpg']],
  ['FL-002', ['FL-002_2.jpg', 'Tamm.jpg', 'tamm 2.jpg', '4740012.webp']],
  ['BT-40', ['Terratso 60x60.heic', 'terratso 60 X 60.jpg']],
  ['FL-002', ['Tamm/2.jpg']],
  [
    undefined,
    [
      'FL-002_1.jpg',
      'Eiche weiss geölt.jpg',
      'Liist mis sobib Eiche weiss.jpg',
      'Eiche weiss 4740012.jpg',
    ],
  ],
  ['FL-002-1', ['FL-002-1.jpg']],
  ['0017', ['0017.jpg', '0017_2.jpg', 'белый кран.jpg']],
  ['2', ['2.jpg', '2_3.jpg', 'koogisegisti.jpg', 'Ko\u0308o\u0308gisegisti.jpg']],
  [undefined, ['17.jpg', 'FL-1.jpg', 'FL-0012.jpg', 'FL-001A.jpg', 'FL-999_2.jpg', 'IMG_0017.jpg']],
  [undefined, ['Valge.jpg', 'FL-001 ja FL-002.jpg', 'Tamm hall.jpg', '2 tuba.jpg', '.jpg']],
])('the photos of %s: %j', (code, paths) => {
  expect(placePhotos(draft, paths, []).map((place) => place.code)).toEqual(paths.map(() => code));
});

test("a surface's first photo is its swatch, and nothing is replaced or listed twice", () => {
  const paths = [
    'FL-001.jpg',
    'FL-001_2.jpg',
    'FL-001_3.jpg',
    'FL-002.jpg',
    '0017.jpg',
    'door.jpg',
  ];
  const ids = ['a', 'b', 'c', 'old', 'd', 'e'];
  const pictures = placePhotos(draft, paths, []).map((place, at) => ({ ...place, id: ids[at] }));
  expect(editsPlacing(draft, 'materials', pictures)).toMatchObject([
    { row: 0, cells: { swatch: 'a', photos: 'b|c' } },
    { row: 3, cells: { photos: 'd' } },
    { row: 5, cells: { swatch: 'e' } },
  ]);
});

test.each([
  ['Sadama majad. Korteritüüp 2A (väljamõeldud) 1:50', '2A'],
  ['Wohnungstyp B, Haus 1, siehe auch 2A', 'B'],
  ['Plan 2A-1, sheet 1', '2A-1'],
  ['Corner studio, floor 1', '1'],
  ['Haus B, Blatt 1', undefined],
  ['Type 2A, type B', undefined],
])('the page "%s" is for the layout %s', (text, code) => {
  const layouts = rowsOf(
    { layout: '2A' },
    { layout: '2A-1' },
    { layout: 'B' },
    { layout: '1', name_en: 'Corner studio' },
  );
  expect(layoutRecogniser(layouts)(text)).toBe(code);
});

test("a page's title tells its kind, and a room's label does not", () => {
  const texts = [
    'Elektriplaan 2A',
    'Küchenplan',
    'Köök, elektrikilp',
    'Type 2A\nSee kitchen layout',
  ];
  expect(texts.map(planColumnFor)).toEqual(['electrical_plan', 'kitchen_plan', 'plan', 'plan']);
});
