import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import quotes from '../../samples/kalda-quotes.json';
import { DATABASES } from '../../support/databases';
import { flatOn, PDF, person, upload } from '../../support/packages';
import { readSpreadsheet, type SheetRow } from '../../support/spreadsheet';
import { Draft } from '../../workbook/fixtures/draft';
import { kalda, rowOf, withBoard, without } from './board-site';

const parseCsv = (text: string) =>
  Papa.parse<Record<string, string>>(text.trim(), { header: true }).data;
const sheetOf = (draft: Draft, sheet: string) => parseCsv(draft.csv(sheet));
const hundredths = (value: unknown) => Math.round(Number(value) * 100);

function addUp<Row>(rows: Row[], key: (row: Row) => unknown, value: (row: Row) => unknown) {
  const sums: Record<string, number> = {};
  for (const row of rows) {
    sums[String(key(row))] = (sums[String(key(row))] ?? 0) + hundredths(value(row));
  }
  return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
}

describe.each(DATABASES)('the order list on %s', (database) => {
  const site = withBoard(database);

  async function download(format: string, locale = 'en', token = site.designer.token) {
    const project = token === site.foreigner.token ? 'corners' : 'kalda';
    const options = { token, params: { project }, body: { format }, headers: { locale } };
    const { pathname, search } = new URL((await site.ask('orderList', options)).data.url);
    return site.server.app.inject(pathname + search);
  }
  const xlsx = async (locale?: string, token?: string) =>
    readSpreadsheet((await download('xlsx', locale, token)).rawPayload);
  const about = (rows: SheetRow[], number: string) =>
    rows.filter((row) => row.Building === 'T' && row.Apartment === number);

  test('accounts for all 120 apartments, as a count from the sample files does', async () => {
    const draft = new Draft('kalda');
    await site.edit(() => draft);
    const [urban] = quotes;
    for (const number of [1, 4]) {
      const buyer = await person(site.server, { email: `buyer-a${number}@example.com` });
      const flat = await flatOn(site.server, `A-${number}`);
      await flat.confirm(buyer, flat.packageId('urban'));
    }

    const [options, rules] = [sheetOf(draft, 'options'), sheetOf(draft, 'rules')];
    const standardIn = (group: string) => {
      const own = options.filter((option) => option.group === group);
      const { material } = own.find(({ packages }) => packages.includes('standard')) ?? own[0];
      const rule = rules.find(
        (rule) => rule.then_group === group && rule.if_material === standardIn(rule.if_group),
      );
      const offered = rule?.then_materials.split('|') ?? [material];
      return offered.includes(material) ? material : offered[0];
    };
    const expected = sheetOf(draft, 'apartments').flatMap(({ building, apartment, layouts }) => {
      const isConfirmed = ['A-1', 'A-4'].includes(`${building}-${apartment}`);
      const slots = sheetOf(draft, 'quantities').filter(
        ({ layout }) => layout === layouts.split('|')[0],
      );
      return slots.map(({ room, group, quantity }, at) => ({
        ...{ building, apartment, room, group, quantity: String(Number(quantity)) },
        material: isConfirmed ? urban.expected.lines[at].material : standardIn(group),
        status: isConfirmed ? 'confirmed' : 'provisional',
      }));
    });

    await site.edit(() =>
      draft.fill('materials', 'unit_price', '999').setting('company', 'vat', '9'),
    );
    const csv = await download('csv', 'de');
    expect(csv.body).toMatch(/^building,apartment,room,group,material,quantity,status,/);
    expect(csv.headers['content-disposition']).toMatch(/kalda_Bestellungen_[\d-]{10}\.csv/);
    expect(parseCsv(csv.body)).toMatchObject(expected);
    expect(parseCsv(csv.body)[0].material_name).toBe('Nussbaum, schokobraun');

    const { Quantities, Schedule, Extras, Totals, Voided } = await xlsx();
    for (const column of ['Confirmed', 'Provisional', 'Total']) {
      const counted = expected.filter(({ status }) =>
        [status, 'total'].includes(column.toLowerCase()),
      );
      const sums = addUp(
        counted,
        (row) => row.material,
        (row) => row.quantity,
      );
      const listed = Quantities.rows.filter((row) => row[column] !== 0);
      // Compared as numbers, so that a binary fraction's tail would show.
      expect(Object.fromEntries(listed.map((row) => [row['Material code'], row[column]]))).toEqual(
        Object.fromEntries(Object.entries(sums).map(([code, sum]) => [code, sum / 100])),
      );
    }
    expect(Schedule.rows.map((row) => [row['Material code'], row.Quantity])).toEqual(
      expected.map(({ material, quantity }) => [material, Number(quantity)]),
    );
    expect(Schedule.rows[2]).toMatchObject({ Note: 'Related works', 'Instead of': 'UL-1' });
    expect(Schedule.source).toMatch(/<pane [^>]*ySplit="1"[^>]*state="frozen"/);

    const gross = urban.expected.total_cents;
    const net = Math.round(gross / 1.24);
    const amounts = (times: number) => ({
      ...{ Net: (times * net) / 100, VAT: (times * (gross - net)) / 100 },
      Gross: (times * gross) / 100,
    });
    expect(Extras.rows).toHaveLength(120);
    expect(Extras.rows[0]).toMatchObject({
      ...amounts(1),
      'VAT %': 24,
      Email: 'buyer-a1@example.com',
    });
    expect(Extras.rows[1]).toMatchObject({ Status: 'provisional', Layout: '3A', Gross: 0 });
    expect(Totals.rows).toMatchObject([
      { Status: 'confirmed', Apartments: 2, ...amounts(2) },
      { Status: 'provisional', Apartments: 118, ...amounts(0) },
      { Status: 'all', Apartments: 120, ...amounts(2) },
    ]);
    expect(Voided).toBeUndefined();
    expect(Object.keys(await xlsx('et'))[0]).toBe('Kogused');
  });

  test('keeps apart what was confirmed before a material changed or was retired', async () => {
    const confirmWith = async (material: string) => {
      const { flat, buyer } = await site.sale();
      await flat.confirm(buyer, (await flat.saved(buyer, `living/floor=${material}`)).id);
    };
    const changed = (cells: Record<string, string>) => (draft: Draft) =>
      draft.set('materials', rowOf(draft, 'materials', 'FL-002'), cells);
    await confirmWith('FL-003');
    await confirmWith('FL-002');
    await site.edit((draft) => draft.fill('materials', 'unit', 'pcs'));
    await confirmWith('FL-002');
    await site.edit((draft) => {
      draft.sheets.rules = draft.rows('rules').filter((row) => row[1] !== 'FL-003');
      without(without(draft, 'materials', 'FL-003'), 'options', 'floor', 'FL-003');
      return changed({ seller: 'Aa AS' })(draft);
    });
    await confirmWith('FL-002');

    const floor = Number(
      sheetOf(kalda(), 'quantities').find(({ layout }) => layout === '2A')?.quantity,
    );
    const rows = (await xlsx()).Quantities.rows
      .filter((row) => /^FL-00[23]$/.test(String(row['Material code'])) && row.Provisional === 0)
      .map((row) => [row.Seller, row['Material code'], row.Unit, row.Confirmed, row.Note]);
    const CHANGED = 'As confirmed; since changed in the workbook';
    expect(rows).toEqual([
      ['Aa AS', 'FL-002', 'm²', floor, undefined],
      ['Põrandakeskus OÜ', 'FL-002', 'm²', floor, CHANGED],
      ['Põrandakeskus OÜ', 'FL-002', 'pcs', floor, CHANGED],
      ['Põrandakeskus OÜ', 'FL-003', 'm²', floor, 'As confirmed; no longer in the workbook'],
    ]);
  });

  test('lists each special solution alone, and leaves formulas as text', async () => {
    const labels = ['=1+1', '=1+1', '+1', '-1', '@SUM(A1)'];
    for (const label of labels) {
      const { flat, buyer } = await site.sale();
      const saved = await flat.saved(buyer);
      const id = (await flat.addSpecial(site.designer, saved.id)).data.selection_id;
      const body = {
        selectedLocale: 'en',
        label,
        description: 'Cork,\n"oiled"\u0007',
        unit_price: 1,
      };
      await site.ask('updateSpecial', { params: { id }, body });
      await upload(site.server, site.designer, id, { 'plan.pdf': PDF });
      await flat.confirm(buyer, saved.id);
    }

    const { Quantities, Schedule, Extras } = await xlsx();
    const specials = Quantities.rows.filter((row) => row['Material code'] === 'special');
    expect(specials).toMatchObject(labels.map((Material) => ({ Material, Unit: 'set', Total: 1 })));
    expect(specials[0].Note).toMatch(
      /^T-\d+, .*, Floor · Special solution · Cork, "oiled" · Attachment: plan\.pdf$/,
    );
    expect(Quantities.source + Schedule.source).not.toContain('<f>');
    // Each costs less than the floor that it replaces, and a credit is a number too.
    expect(Extras.rows.filter(({ Gross }) => typeof Gross === 'number' && Gross < 0)).toHaveLength(
      5,
    );
    const rows = parseCsv((await download('csv')).body).filter((row) => row.material === 'special');
    expect(rows.map((row) => row.material_name)).toEqual(labels.map((label) => `'${label}`));
  });

  test('counts a confirmed apartment that has left the workbook, and no void order', async () => {
    const [gone, cancelled] = [await site.officeSale(), await site.officeSale()];
    await gone.confirm();
    await cancelled.confirm();
    await cancelled.cancel('Sale cancelled');
    await site.edit((draft) => without(draft, 'apartments', 'T', gone.number));

    const { Schedule, Extras, Voided } = await xlsx();
    const Gross = quotes[0].expected.total_cents / 100;
    expect(about(Extras.rows, gone.number)).toMatchObject([
      { Status: 'confirmed', Gross, Note: 'The apartment is no longer in the workbook' },
    ]);
    expect(about(Schedule.rows, gone.number)).toHaveLength(quotes[0].expected.lines.length);
    expect(about(Extras.rows, cancelled.number)).toMatchObject([
      { Status: 'provisional', Gross: 0 },
    ]);
    expect(Voided.rows).toMatchObject([
      { Apartment: cancelled.number, Gross, Reason: 'Sale cancelled', 'Voided by': 'Aadu Admin' },
    ]);
  });

  test('takes the included package over the default one, and else the default at full price', async () => {
    await site.edit((draft) => draft.setting('project', 'included_package', 'urban'));
    expect(about((await xlsx()).Schedule.rows, '30')[0]['Material code']).toBe('FL-005');

    await site.server.import(new Draft('corners-full-price'));
    const { default: full } = await import('../../samples/corners-full-price-quotes.json');
    const basic = full.find((quote) => quote.package === 'basic' && quote.choose.length === 0);
    expect((await xlsx('en', site.foreigner.token)).Extras.rows).toMatchObject([
      { Status: 'provisional', Gross: Number(basic?.expected.total_cents) / 100, 'VAT %': 25 },
    ]);
  });
});
