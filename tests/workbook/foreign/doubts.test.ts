import { expect, test } from 'vitest';
import type { FilledTable } from '../../../src/domain/catalogue/tables';
import { LIMITS } from '../../../src/workbook/limits';
import { vatSaidBy } from '../../../src/workbook/sheets/remarks';
import { zipOf } from '../fixtures/reading';
import { numberCell } from '../fixtures/xlsx';
import { brought, SADAMA } from './brought';
import { csv, xlsx } from './files';

test.each<[FilledTable, string, string]>([
  [
    'materials',
    'Kood | Hind 2034 | Hind 2035\nFL-001 | #1 | #2',
    'row 1: Each of "Hind 2034", "Hind 2035" could be the price',
  ],
  ['materials', 'Code | List price | Discounted price\nFL-001 | #3 | #2', 'could be the price'],
  ['materials', 'Code | Unit cost\nFL-001 | #30', '"Unit cost" may or may not be the price'],
  ['materials', 'Code | Name | Hinta\nFL-001 | Oak | #30', '"Hinta" may or may not be'],
  ['materials', 'Artikel | Preis inkl. Montage\nFL-001 | #40', 'may or may not be the price'],
  [
    'materials',
    'Kood | Paki hind | Paigaldus\nFL-001 | #80 | #11',
    '"Paki hind" may or may not be',
  ],
  ['materials', 'Kood | Hind\nFL-001 | 1.355', 'row 2, column Hind: "1.355" is ambiguous'],
  ['materials', 'Kood | Ühik | Hind\nFL-001 | m2', 'row 2, column Hind: Give a price'],
  ['materials', 'Kood | Hind\nFL-001\nFL-002 | #5', 'row 2, column Hind: Give a price'],
  ['materials', 'Artikel | Preis\nFL-001 | ab 27,90', '"ab 27,90" is not a number'],
  ['materials', 'Artikel | Preis CHF\nFL-001 | #30', 'names the currency CHF'],
  ['materials', 'Artikel | Preis | Währung\nFL-001 | #30 | CHF', 'names the currency CHF'],
  ['materials', 'Цены в рублях\n\nАртикул | Цена\nFL-001 | #3000', 'names the currency'],
  ['materials', 'Kood | Hind (sentides)\nFL-001 | #2790', 'changes what the numbers mean'],
  ['materials', 'Code | Price per sq ft\nFL-001 | #20', 'changes what the numbers mean'],
  ['materials', 'Kood | Hinnavahe km-ga\nFL-002 | #24.8', 'may or may not be the price'],
  ['materials', 'Code | Upgrade price\nFL-002 | #24.8', 'may or may not be the price'],
  ['materials', 'Artikel | Preisdifferenz\nFL-002 | #24.8', 'may or may not be the price'],
  ['materials', 'Артикул | Разница в цене\nFL-002 | #24.8', 'may or may not be the price'],
  ['materials', 'Artikel | Preis | PE\nHD-S | #420 | #100', 'The price is for 100 units'],
  [
    'materials',
    'Kood | Ühik | Hind\nFL-001 | pakk | #77',
    'per "pakk", but "FL-001" is offered per "m²"',
  ],
  ['materials', 'Kood | Hind €/m²\nSK-01 | #5', 'per "m²", but "SK-01" is offered per "m"'],
  ['materials', 'Artikel | Preis MwSt.\nFL-001 | #30', 'It is not clear from "Preis MwSt."'],
  [
    'materials',
    'Preise netto\nArtikel | Preis\nFL-001 | #30\nAlle Preise inkl. MwSt.',
    'It is not clear',
  ],
  ['materials', 'Kood | Hind\n#231 | #3', '"231" may be "0231"'],
  ['materials', 'Kood | Nimetus | Hind\n#17 | Soe valge | #3', '"17" may be "0017"'],
  ['materials', 'Kood | Hind\n#90.75 | #3', '"90.75" may be "90.750"'],
  [
    'materials',
    'Kood | Hind\nFL-001 | #3\nFL-001 | #4',
    'row 3, column Hind: "FL-001" is also in row 2',
  ],
  [
    'materials',
    'Kood | Hind\nFL-777 | #3',
    '"FL-777" is new, so it needs a value for name and unit',
  ],
  ['materials', 'Nimetus | Hind\nMust | #3', '"Must" could be any of "HD-K", "SW-K"'],
  [
    'materials',
    'Art.-Nr. | Bezeichnung | Preis\n4711-A | Eiche, Schiffsboden | #30\n4712-A | Eiche, Fischgrät | #70',
    '"Art.-Nr." may or may not be the code',
  ],
  ['materials', 'Krt | Staatus\n#1 | vaba', "materials' codes or names"],
  ['apartments', 'Krt | Staatus\n#3 | vaba', 'Nothing says which building "3" is in'],
  ['apartments', 'Maja A\n\nKrt | Staatus\nB-3 | vaba', 'could be in building "A" or "B"'],
  ['apartments', 'Haus | WE | Typ\nNord | #3 | 1A', 'The project has no building "Nord"'],
  ['apartments', 'Krt | Tüüp\nA-3 | 2C', 'has no layout "2C". Did you mean "2A"?'],
  ['apartments', 'Krt | Staatus\nA-3 | eelleping', '"eelleping" is not one of'],
  ['apartments', 'Krt | Staatus\nA-77 | vaba', '"A/77" is new, so it needs a value for layout'],
  ['apartments', 'Maja | Krt | Staatus\nA | 02.jaan | vaba', 'turned it into a date'],
  ['apartments', 'Krt | E-post\nA-3 | mari maasikas@example.com', 'is not an e-mail address'],
  ['apartments', 'Krt | E-post\nA-3 | mari@example.com (loobus)', 'is not an e-mail address'],
  [
    'apartments',
    'Krt | Ostja | Maakler | E-post\nA-3 | Mari | Tom | t@example.com',
    '"E-post" may or may not be the buyers',
  ],
  ['apartments', 'Krt | E-post\nA-3 | a@example.com\nA-3 | b@example.com', 'is also in row 2'],
  [
    'apartments',
    'Maja A\n\nNr | Objekt | Staatus\n#1 | #7 | vaba\n#2 | #12 | vaba',
    '"Nr" may or may not be the apartment',
  ],
  ['apartments', 'Krt | Staatus\n#30 | vaba', 'Nothing says which building "30" is in'],
  [
    'apartments',
    'WE | Kontakt\nA-1 | t@example.com\nA-2 | t@example.com\nA-3 | t@example.com',
    '"Kontakt" may or may not be the buyers',
  ],
  [
    'roombook',
    'Korter | Ruum | Pindala\nA-1 | Esik | #9\n^ | Vannituba | ^',
    'merged across rooms',
  ],
  [
    'roombook',
    'Korter | Ruum | Pindala\nA-1 | Vanituba | #5',
    'has no room "Vanituba". Did you mean "Vannituba"?',
  ],
  ['roombook', 'Korter | Ruum | Pindala\nA-77 | Esik | #5', 'has no apartment "A/77"'],
  [
    'roombook',
    'Korter | Tüüp | Ruum | Pindala\nA-1 | 3B | Esik | #5',
    'does not come in layout "3B"',
  ],
  [
    'roombook',
    'Flat | Room | Floor area (sq ft)\nA-1 | Hall | #55',
    'changes what the numbers mean',
  ],
  [
    'roombook',
    'WE | Raum | Wandfläche brutto | Wandfläche netto\nA-1 | Bad | #25 | #21',
    'could be the wall area',
  ],
  ['roombook', 'WE | Raum | Fliesenfläche\nA-1 | Bad | #25', 'floor area, wall area or perimeter'],
  ['roombook', 'Korter | Ruum | Pindala\nA-1 | Esik | #5\n | Esik | #6', 'is also in row 2'],
])('%s: %j is refused', async (table, sheet, cause) => {
  const { problems } = await brought(table, xlsx({ Sheet1: sheet }));
  expect(problems).toEqual([expect.stringContaining(cause)]);
});

test('all problems are listed at once, each with its sheet, row and column', async () => {
  const file = xlsx(
    { Põrandad: 'Kood | Hind\nFL-001 | palju\nFL-002 | x\nFL-003 | x\nFL-004 | #5' },
    { B3: { ...numberCell(5), isStruck: true }, B4: numberCell(5, '[$$-409]0.00') },
  );
  expect((await brought('materials', file)).problems.map((one) => one.split(':')[0])).toEqual([
    'Põrandad, row 2, column Hind',
    'Põrandad, row 3, column Hind',
    'Põrandad, row 4, column Hind',
  ]);
});

test.each([
  [
    'a price that a comma has split',
    Buffer.from('Kood,Hind,Paigaldus\nFL-001,27,90,11\n'),
    'The row has 4 cells',
  ],
  ['an empty file', Buffer.from(''), 'No sheet has rows'],
  ['a PDF', Buffer.from('%PDF-1.7'), 'neither an .xlsx nor a CSV file'],
  ['another archive', zipOf({ mimetype: 'spreadsheet' }), 'neither an .xlsx nor a CSV file'],
  ['an .xls file', Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), 'old .xls file'],
  ['a file past the limit', Buffer.alloc(LIMITS.tableBytes + 1), 'the limit is 50 MB'],
])('%s is refused', async (_, bytes, cause) => {
  const { problems } = await brought('materials', { name: 'list.csv', bytes });
  expect(problems).toEqual([expect.stringContaining(cause)]);
});

const VAT_WORDS = {
  with: 'Hind km-ga; Hind (sis. KM 24%); Hinnad sisaldavad käibemaksu; Price inc VAT; VAT included; Prices incl. VAT, excl. fitting; Preis inkl. der gesetzl. MwSt.; Bruttopreis; inkl. MwSt., ohne Montage; Цена с НДС; в т.ч. НДС 20%',
  without:
    'Hind km-ta; Hind + km; Hinnad ei sisalda käibemaksu; Hindadele lisandub käibemaks; Price ex. VAT; Prices do not include VAT; plus 20% VAT; VAT is not included; Preis zzgl. 19 % USt.; Preis o. MwSt.; inkl. Montage, exkl. MwSt.; Netto; Цена без учёта НДС',
  unclear: 'Preis MwSt.; Netto- und Bruttopreise; Net prices. Buyers see them with VAT',
};

test.each(Object.entries(VAT_WORDS))('words that say %s VAT', (said, all) => {
  expect(all.split('; ').filter((words) => vatSaidBy(words) !== said)).toEqual([]);
});

test('prices are converted so that the gross comes out to the cent, and a cost has no VAT', async () => {
  const gross = await brought(
    'materials',
    csv('Kood | Hind km-ga | Omahind km-ga\nTP-C | #99.99 | #62.0'),
  );
  expect(gross.changes['TP-C']).toEqual({ unit_price: '80.637097', cost_price: '50' });

  const rows = { ...SADAMA, project: [{ ...SADAMA.project[0], prices_with_vat: true }] };
  const priceUnder = async (header: string) =>
    (await brought('materials', csv(`Artikel | ${header} | EK\nTP-C | #119.0 | #50.0`), { rows }))
      .changes['TP-C'];
  expect(await priceUnder('Preis')).toEqual({ unit_price: '119', cost_price: '50' });
  expect(await priceUnder('Preis netto')).toEqual({ unit_price: '147.56', cost_price: '50' });
  expect(await priceUnder('Preis inkl. 19% MwSt')).toEqual({ unit_price: '124', cost_price: '50' });
});
