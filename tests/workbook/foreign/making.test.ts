import { expect, test } from 'vitest';
import { newProjectRows } from '../../../src/workbook/editing/new-rows';
import { brought, SADAMA } from './brought';
import { csv, xlsx } from './files';

const office = {
  isInOffice: true,
  rows: newProjectRows({ company: SADAMA.company }, 'new', 'New'),
};

test('a project without prices follows the table, once somebody has said what they are', async () => {
  const file = csv(
    'Gruppe | Bezeichnung | Preis €/m² | Standard | Komfort\nBoden | Eiche | #50.0 | x\n | Nuss | #80.0 | | x',
  );
  expect((await brought('materials', file, office)).problems).toEqual([
    expect.stringContaining('does not say whether its prices include VAT'),
  ]);

  const result = await brought('materials', file, { ...office, mapping: { with_vat: true } });
  expect(result).toMatchObject({ problems: [], pricesWithVat: true });
  expect(result.rows.materials).toMatchObject([
    { material: 'eiche', name_de: 'Eiche', unit: 'm²', unit_price: '50' },
    { material: 'nuss', unit_price: '80' },
  ]);
  expect(result.rows.options).toEqual([
    { group: 'boden', material: 'eiche', packages: ['standard'] },
    { group: 'boden', material: 'nuss', packages: ['komfort'] },
  ]);
});

test('a project that has groups is offered nothing unasked', async () => {
  const file = csv('Kood | Nimetus | Ühik | Hind km-ta\nPÕRAND\nFL-7 | Saar | m2 | #50.0');
  const changed = async (mapping: object) =>
    Object.keys((await brought('materials', file, { isInOffice: true, mapping })).changes);
  expect(await changed({})).toEqual(['FL-7']);
  expect(await changed({ offers: true })).toEqual(['FL-7', 'options floor/FL-7']);
});

test('a building that nothing names is asked for, and two bedrooms of one name stay two', async () => {
  const sales = xlsx({ Leht1: 'Krt | Tube\n#1 | #3' });
  expect(await brought('apartments', sales, office)).toMatchObject({ needsBuilding: true });
  const { rows } = await brought('apartments', sales, {
    ...office,
    mapping: { building: 'Kalda 5' },
  });
  expect(rows.apartments).toEqual([
    { building: 'Kalda 5', apartment: '1', layouts: ['3'], status: 'available' },
  ]);

  const rooms = xlsx({ Leht1: 'Korter | Ruum | Pind\n#1 | Tuba | #12\n^ | Tuba | #9' });
  const measured = await brought('roombook', rooms, { ...office, rows });
  expect(measured.rows.roombook).toMatchObject([
    { room: 'tuba', floor_area: '12' },
    { room: 'tuba-2', floor_area: '9' },
  ]);
});
