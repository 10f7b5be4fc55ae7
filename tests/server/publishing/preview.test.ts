import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describePreview } from '../../../src/cli/describe-preview';
import { DATABASES } from '../../support/databases';
import { flatOn, person } from '../../support/packages';
import { KALDA, KALDA_GERMAN, SERVER } from '../../support/server';
import { Draft, SAMPLES } from '../../workbook/fixtures/draft';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { rowOf, without } from '../packages/open-packages';
import { kalda, withOffice } from './workbook-site';

describe.each(DATABASES)('previews on %s', (database) => {
  const site = withOffice(database);
  const previewOf = async (draft: Draft) => (await site.office.upload(xlsxOf(draft))).preview;

  test("every problem comes with its cell, in the admin's language, and nothing is kept", async () => {
    const before = await site.server.dump();
    const draft = kalda()
      .setting('company', 'id', 'corners')
      .setting('company', 'origins', `${KALDA}|http://corners.example|${SERVER}`)
      .set('materials', 3, { unit_price: 'küsi' });
    const company = { sheet: 'company', column: 'value' };
    const origins = { ...company, row: 10, setting: 'origins' };
    expect(await site.office.upload(xlsxOf(draft), 'kalda.xlsx', 'et')).toMatchObject({
      status: 'refused',
      problem_count: 4,
      problems: [
        {
          ...company,
          row: 2,
          setting: 'id',
          message: '"corners" ei ole sinu ettevõtte tunnus. Kirjuta "pohjakodu".',
        },
        { ...origins, message: 'Aadress http://corners.example kuulub teisele ettevõttele.' },
        { ...origins, message: expect.stringContaining('serveri enda aadress') },
        { sheet: 'materials', row: 3, column: 'unit_price', message: '"küsi" ei ole arv.' },
      ],
    });
    expect(await site.server.dump()).toEqual(before);
  });

  test("another company's sound workbook is refused, and so is what is no workbook", async () => {
    expect((await site.foreign.upload(xlsxOf(kalda()))).problems[0]).toMatchObject({
      row: 2,
      setting: 'id',
    });
    expect((await site.office.upload(Buffer.from('a,b'), 'a.csv')).problems).toEqual([
      { message: expect.stringContaining('"a.csv" is not an .xlsx or .zip') },
    ]);
  });

  test('it lists what changes, and changes nothing', async () => {
    const before = await site.published();
    const draft = without(kalda(), 'apartments', 'A', '3')
      .add('apartments', { building: 'Z', apartment: '1', layouts: '1A', status: 'sold' })
      .set('materials', 2, { unit_price: '29,90 €', name_en: 'Oak' })
      .set('options', 3, { additional_price: '85' })
      .setting('company', 'email', 'sales@pohjakodu.example')
      .setting('project', 'deadline', '');
    draft.rows('packages').push(...draft.rows('packages').splice(1, 1));
    const preview = await previewOf(draft);

    expect(describePreview(preview).replaceAll('\u00a0', ' ').split('\n')).toEqual([
      'Kalda kvartal',
      '  company: changed',
      '    email: info@pohjakodu.example → sales@pohjakodu.example',
      '  project: changed',
      '    deadline: 2035-05-31 → (empty)',
      '  apartments: 1 added, 1 retired',
      '    + Z/1',
      '    - A/3',
      '  materials: 1 changed',
      '    ~ FL-001 name_en: Oak, three-strip → Oak; unit_price: 27.9 → 29.9',
      '  options: 1 changed',
      '    ~ floor/FL-002 additional_price: 0 → 85',
      '  packages: reordered',
      '    The rows are in a new order.',
      'Prices without VAT',
      '  FL-001 unit_price: 27,9 € → 29,9 €',
      '  floor/FL-002 additional_price: 0 € → 85 €',
    ]);
    expect(await site.published()).toEqual(before);
  });

  test('the sample warns of the sites that it would drop, and publishes', async () => {
    const sample = readFileSync(join(SAMPLES, 'kalda.xlsx'));
    expect((await site.office.upload(sample)).preview).toMatchObject({
      has_changes: false,
      things: [],
    });

    const local = 'http://127.0.0.1:3001';
    await site.server.import(
      kalda().setting('company', 'origins', `${local}|${KALDA}|${KALDA_GERMAN}`),
    );
    const upload = await site.office.upload(sample);
    expect(upload.preview.removed_origins).toEqual([local]);
    expect((await site.office.publish(upload)).data).toEqual({ project_id: 1 });
    expect(await site.server.layout('A-1', local)).toBeUndefined();
  });

  test('saved packages that lose a choice or cost another sum are listed, and orders are not', async () => {
    const [flat, sold] = [await flatOn(site.server, 'A-1'), await flatOn(site.server, 'A-2')];
    const [buyer, visitor] = [
      await person(site.server, { email: 'buyer-a2@example.com' }),
      await person(site.server),
    ];
    const order = await sold.saved(buyer, 'living/floor=FL-002');
    expect((await sold.confirm(buyer, order.id)).status).toBe(200);
    const wide = await flat.saved(visitor, 'living/floor=FL-002');
    const plain = await flat.saved(visitor);
    const total = async () => (await flat.shown(visitor, wide.id)).expected_total_cents;
    const before_cents = await total();

    const dearer = await site.office.upload(
      xlsxOf(kalda().set('materials', 3, { unit_price: '60' })),
    );
    await site.office.publish(dearer);
    const about = {
      id: wide.id,
      name: { en: 'Mine' },
      owner: visitor.email,
      building: 'A',
      apartment: '1',
    };
    expect(await total()).toBeGreaterThan(before_cents);
    expect(dearer.preview.saved_packages).toEqual([
      { ...about, lost: [], before_cents, after_cents: await total() },
    ]);

    const gone = without(kalda(), 'options', 'floor', 'FL-002');
    while (rowOf(gone, 'rules', 'floor', 'FL-002')) without(gone, 'rules', 'floor', 'FL-002');
    expect((await previewOf(gone)).saved_packages).toMatchObject([
      {
        ...about,
        after_cents: 0,
        lost: [{ group: { en: 'Floor' }, material: { en: 'Oak, wide plank' } }],
      },
    ]);
    expect(
      (await previewOf(without(kalda(), 'apartments', 'A', '1'))).saved_packages,
    ).toMatchObject([
      { id: wide.id, after_cents: null },
      { id: plain.id, after_cents: null },
    ]);
    const renamed = (row: number) => previewOf(kalda().set('apartments', row, { apartment: 'X' }));
    expect((await renamed(2)).retired_orders).toEqual([]);
    expect((await renamed(3)).retired_orders).toEqual([{ building: 'A', apartment: '2' }]);
    const sibling = kalda().setting('project', 'id', 'other').setting('company', 'vat', '25');
    const asked = await site.office.upload(xlsxOf(sibling));
    const conflicts = { [asked.preview.conflicts[0].id]: 'sent' } as const;
    expect((await site.office.decide(asked, { conflicts })).preview.saved_packages).toMatchObject([
      about,
    ]);
  });
});
