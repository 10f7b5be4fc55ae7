import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { FilledTable } from '../../../src/domain/catalogue/tables';
import { openFile } from '../../../src/workbook/foreign/open-file';
import { brought } from './brought';
import { formsOf, xlsx } from './files';

interface Shape {
  name: string;
  table: FilledTable;
  codePage: string;
  sheet: string;
  changes: object;
}

const SHAPES: Shape[] = [
  {
    name: 'a German price list with positions, gross prices and subtotals',
    table: 'materials',
    codePage: 'win1252',
    sheet: `
      Müller & Söhne GmbH · Preisliste 2035 | < | < | < | <
      Stand: 01.02.2035
      
      Pos. | Art.-Nr. | Bezeichnung | ME | Menge | Einzelpreis↵inkl. 19 % MwSt. | Gesamtpreis
      1 | | Böden
      1.1 | FL-001 | Eiche, Schiffsboden | qm | #100 | #35.7 | #3570.0
      1.2 | FL-007 | Räuchereiche, geölt | qm | #10 | #119.0 | #1190.0
      | | Zwischensumme | | | | #4760.0
      2 | | Küchenfronten
      2.1 | KF-V | Eichenfurnier | lfm | #2 | #1309.0 | #2618.0
      | | Summe | | | | #7378.0
      Alle Preise gelten bis zum 31.12.2035.`,
    changes: {
      'FL-001': { unit_price: '30' },
      'KF-V': { unit_price: '1100' },
      'FL-007': {
        ...{ material: 'FL-007', name_de: 'Räuchereiche, geölt', unit: 'm²', unit_price: '100' },
        ...{ category_et: 'Põrand', category_en: 'Floor', category_de: 'Boden' },
      },
    },
  },
  {
    name: 'a price list with net and gross under two-row headers',
    table: 'materials',
    codePage: 'win1252',
    sheet: `
      Artikel | < | Material | < | Verlegung | < | EK
      Nummer | Name | netto | brutto | netto | brutto | ^
      FL-001 | Eiche, Schiffsboden | #28.5 | #35.34 | #12.0 | #14.88 | #27.91
      0017 | Warmweiß | #1.95 | #2.42 | #6.2 | #7.69 | #6.5
      17 | Graubeige | #2.25 | #2.79 | – | – | #6.28`,
    changes: {
      'FL-001': { unit_price: '28.5', install_price: '12' },
      '0017': { unit_price: '1.95', cost_price: '6.5' },
      '17': { install_price: null },
    },
  },
  {
    name: 'an English list by name, with old prices and its header on every page',
    table: 'materials',
    codePage: 'win1252',
    sheet: `
      Handles
      No. | Product | Old price | New price (ex VAT) | Change | Notes
      #1 | Black | €7.60 | €8.10 | 7% | Now matt, not gloss
      
      Switches and sockets
      No. | Product | Old price | New price (ex VAT) | Change | Notes
      #2 | Black | €10.02 | €11.00 | 10%
      #3 | White | €5.10 | POA`,
    changes: {
      'HD-K': { unit_price: '8.1' },
      'SW-K': { unit_price: '11' },
      'SW-W': { unit_price: null, on_request: true },
    },
  },
  {
    name: 'a Russian price list with VAT in a footnote',
    table: 'materials',
    codePage: 'win1251',
    sheet: `
      Прайс-лист на отделочные материалы
      № п/п | Артикул | Наименование | Ед. изм. | Цена, € | Монтаж, €
      #1 | FL-002 | Дуб, широкая доска | кв. м | #62.0 | #15.5
      #2 | SK-01 | Белый плинтус | пог. м | #4.96 | #3.1
      Итого | | | | #66.96
      Все цены указаны с учётом НДС 24%.`,
    changes: {
      'FL-002': { name_ru: 'Дуб, широкая доска', unit_price: '50' },
      'SK-01': { name_ru: 'Белый плинтус', unit_price: '4', install_price: '2.5' },
    },
  },
  {
    name: 'an Estonian list with a merged category and the unit in the price',
    table: 'materials',
    codePage: 'win1257',
    sheet: `
      | Tooterühm | Toode | Müügihind | Omahind | Laos
      | Põrand | Šokolaadipruun pähkel | 95,- €/m² | #93.95 | #12
      | ^ | Õlitatud saar | 1 055,50 €/m² | #800.0 | #3`,
    changes: {
      'FL-005': { unit_price: '95' },
      'olitatud-saar': {
        ...{ material: 'olitatud-saar', name_et: 'Õlitatud saar', unit: 'm²' },
        ...{ unit_price: '1055.5', cost_price: '800' },
        ...{ category_et: 'Põrand', category_en: 'Floor', category_de: 'Boden' },
      },
    },
  },
  {
    name: 'a German sales table with houses as headings and an agent beside the buyers',
    table: 'apartments',
    codePage: 'win1252',
    sheet: `
      Verkaufsübersicht Haus A und B
      Lfd. Nr. | WE | Grundriss | Wohnfläche | Kaufpreis | Stand | Käufer | < | < | Makler | <
      ^ | ^ | ^ | ^ | ^ | ^ | Vorname | Nachname | E-Mail | Name | E-Mail
      Haus A | < | < | < | < | <
      #1 | WE 03 | Typ 1A | #31.9 | #137200 | verkauft | Jörg | Müller | Joerg@Example.com; anna@example.com | Weiß | makler@example.com
      #2 | WE 08 | Typ 2A | #49.1 | #211100 | reserviert bis 01.03.2035 | | | | Weiß | makler@example.com
      Summe Haus A | | | #81.0 | #348300
      Haus B | < | < | < | < | <
      #3 | WE 08 | 2-Zimmer-Wohnung | #49.1 | #211100 | frei
      #4 | WE 10 | 3A oder 3B | #69.0 | #296700 | frei
      Stellplätze | < | < | < | < | <
      #5 | 3 | | #12.5 | #20000 | verkauft | Eva | Groß | eva@example.com`,
    changes: {
      'A/3': {
        status: 'sold',
        buyers: ['joerg@example.com', 'anna@example.com'],
        buyer_names: ['Jörg Müller'],
      },
      'A/8': { status: 'reserved' },
      'B/10': { building: 'B', apartment: '10', layouts: ['3A', '3B'], status: 'available' },
    },
  },
  {
    name: 'an English sales table with everything about the buyers in one cell',
    table: 'apartments',
    codePage: 'win1252',
    sheet: `
      Unit | Level | Beds | Availability | Purchaser | Sales agent
      A3 | #1 | #1 | Sold | Ann Lee <ann@example.com>, Bob Ray <bob@example.com> | Tom
      B-03 | #1 | #1 | SOLD | Cy Fox, cy@example.com, +44 20 7946 0000 | Tom
      Total | | | 2 sold`,
    changes: {
      'A/3': {
        floor: '1',
        status: 'sold',
        buyers: ['ann@example.com', 'bob@example.com'],
        buyer_names: ['Ann Lee', 'Bob Ray'],
      },
      'B/3': {
        floor: '1',
        status: 'sold',
        buyers: ['cy@example.com'],
        buyer_names: ['Cy Fox'],
        phones: ['+44 20 7946 0000'],
      },
    },
  },
  {
    name: 'a Russian sales table with a merged building and a row for the second buyer',
    table: 'apartments',
    codePage: 'win1251',
    sheet: `
      Корпус | № кв. | Статус | ФИО покупателя | Эл. почта | Телефон
      А | #3 | Продана | Иван Петров | ivan@example.com | +372 555 0001, +372 555 0002
      ^ | ^ | ^ | Анна Петрова | anna@example.com
      ^ | #8 | Бронь
      B | #5 | Свободна`,
    changes: {
      'A/3': {
        ...{ status: 'sold', buyers: ['ivan@example.com', 'anna@example.com'] },
        ...{
          buyer_names: ['Иван Петров', 'Анна Петрова'],
          phones: ['+372 555 0001', '+372 555 0002'],
        },
      },
      'A/8': { status: 'reserved' },
      'B/5': { status: 'available' },
    },
  },
  {
    name: 'a German room book with apartments as headings and millimetres',
    table: 'roombook',
    codePage: 'win1252',
    sheet: `
      Raumbuch Haus A
      
      Raum-Nr. | Raumbezeichnung | Raumhöhe | Fläche | < | < | Umfang
      ^ | ^ | ^ | Decke | Boden | Wände | ^
      | | m | m² | m² | m² | mm
      Wohnung 1 (2 Zimmer)
      1.01 | Wohnküche | #2.65 | #27.0 | #28.5 | #52.08 | 21800
      1.02 | Bad | #2.65 | #4.0 | #4.52 | #22.0
      | Summe Wohnung 1 | | | #33.02
      Wohnung 2, Variante 3B
      2.01 | Wohnküche | #2.65 | #39.0 | #41.0 | #60.66 | 25500`,
    changes: {
      'A/1/living': { floor_area: '28.5', perimeter: '21.8' },
      'A/1/bathroom': { wall_area: '22' },
      'A/2/living/3B': { floor_area: '41' },
    },
  },
  {
    name: 'an English room schedule with a storey, a type and figures with units',
    table: 'roombook',
    codePage: 'win1252',
    sheet: `
      Block | Flat no. | Floor | Type | Room | Area | Floor finish | Wall area (m2)
      A | #1 | #1 | 2A | Bedroom | 12.10 m² | Oak | #32.66
      A | #1 | #1 | 2A | Hall | n/a | Oak | #22.32
      A | #2 | #1 | 3A | Second bedroom | 10.37 m² | Oak | #0
      | | | | | 22.47 m²`,
    changes: {
      'A/1/bedroom': { floor_area: '12.1' },
      'A/1/hall': { floor_area: null },
      'A/2/bedroom-2': { wall_area: '0' },
    },
  },
  {
    name: 'a Russian room book with Estonian names',
    table: 'roombook',
    codePage: 'utf8',
    sheet: `
      Квартира | Помещение | Площадь, м² | < | Периметр, м
      ^ | ^ | пола | стен | ^
      A/1 | Köök-elutuba | #29.0 | #52.08 | #21.71
      ^ | VANNITUBA | #4.6 | #21.57
      Итого по квартире | | #33.6`,
    changes: { 'A/1/living': { floor_area: '29' }, 'A/1/bathroom': { floor_area: '4.6' } },
  },
];

describe.each(SHAPES)('$name', ({ table, sheet, codePage, changes }) => {
  test.each(Object.entries(formsOf(sheet, codePage)))('as %s', async (_, file) => {
    const result = await brought(table, file);
    expect(result.problems).toEqual([]);
    expect(result.changes).toEqual(changes);
  });
});

test('each building may have a sheet, beside sheets that list other things', async () => {
  const header = 'Nr | Olek | Ostja 1 e-post | Ostja 2 e-post';
  const { changes, problems } = await brought(
    'apartments',
    xlsx({
      Koond: 'Maja | Müüdud\nA | #24',
      'A-maja': `${header}\n#3 | müüdud | mari@example.com | jaan@example.com`,
      B: `${header}\n#3 | broneeritud`,
      Parkimine: `${header}\n#3 | vaba`,
      'Maja A vana': `${header}\n#3 | vaba`,
    }),
  );
  expect(problems).toEqual([]);
  expect(changes).toEqual({
    'A/3': { status: 'sold', buyers: ['mari@example.com', 'jaan@example.com'] },
    'B/3': { status: 'reserved' },
  });
});

test.each<[string, FilledTable, string, object]>([
  [
    'no header',
    'materials',
    'FL-001 | 30,00 €\nFL-002 | 46,50 €',
    { 'FL-001': { unit_price: '30' } },
  ],
  [
    'headers in a fifth language',
    'apartments',
    'Asunto | Pohja | Tila | Kerros\nA3 | 2A | sold | #1',
    { 'A/3': { layouts: ['2A'], status: 'sold' } },
  ],
  [
    'lists that were pasted together',
    'materials',
    'Kood | Hind | Paigaldus\nFL-001 | #30 | #11\nKood | Paigaldus | Hind\nFL-002 | #12.5 | #50',
    { 'FL-001': { unit_price: '30' }, 'FL-002': { unit_price: '50' } },
  ],
  [
    'a price with VAT beside one that does not say',
    'materials',
    'Kood | Hind | KM | Hind km-ga\nFL-001 | #30 | #7.2 | #37.2',
    { 'FL-001': { unit_price: '30' } },
  ],
  [
    'a rate for each row',
    'materials',
    'Artikel | Brutto | MwSt %\nFL-001 | #35.7 | #19\nFL-002 | #53.5 | #7',
    { 'FL-001': { unit_price: '30' }, 'FL-002': { unit_price: '50' } },
  ],
  [
    'names in another language than the headers',
    'materials',
    'Code | Product name | Price\nFL-001 | Tamm, 3-lipiline | #27.9\nFL-002 | Tamm, eriti lai | #46.5',
    { 'FL-002': { name_et: 'Tamm, eriti lai' } },
  ],
  [
    'names whose language nothing shows',
    'materials',
    'SKU | Description | Cost | Price\nFL-001 | OAK 3STR 14MM | #20 | #27.9',
    { 'FL-001': { cost_price: '20' } },
  ],
  [
    'a letterhead and a footer',
    'materials',
    'Supplier | Oak Ltd | Price list\nTerms | all prices incl. VAT\n\nCode | Material | Labour\nFL-001 | #37.2 | #13.64\nContact: | Tom',
    { 'FL-001': { unit_price: '30' } },
  ],
  [
    'a summary below it',
    'apartments',
    'Korter | Staatus\nA-3 | müüdud\n\nVaba | #12\nMüüdud | #30',
    { 'A/3': { status: 'sold' } },
  ],
  [
    "the VAT's amount beside a gross price",
    'materials',
    'Kood | KM 24% | Hind km-ga\nFL-001 | #7.2 | #37.2\nFL-002 | #240 | #1240',
    { 'FL-001': { unit_price: '30' }, 'FL-002': { unit_price: '1000' } },
  ],
  [
    'an earlier owner beside the buyer',
    'apartments',
    'Haus | Wohnung | E-Mail Käufer | E-Mail Vorbesitzer\nA | 3 | new@example.com | old@example.com',
    { 'A/3': { buyers: ['new@example.com'] } },
  ],
  [
    'supply and fit apart',
    'materials',
    'Ref | Supply (EUR) | Fit (EUR)\nFL-001 | #30.5 | #12',
    { 'FL-001': { unit_price: '30.5', install_price: '12' } },
  ],
  [
    'our own column names',
    'roombook',
    'building | apartment | room | layout | floor_area\nA | 2 | living | | #32\nA | 2 | living | 3B | #42',
    { 'A/2/living': { floor_area: '32' }, 'A/2/living/3B': { floor_area: '42' } },
  ],
])('a table with %s is read', async (_, table, sheet, changes) => {
  expect(await brought(table, xlsx({ Sheet1: sheet }))).toMatchObject({ problems: [] });
  expect((await brought(table, xlsx({ Sheet1: sheet }))).changes).toEqual(changes);
});

test.each([
  ['materials', 'Hinnakiri.xlsx', 'Viimistlus'],
  ['apartments', 'Muugitabel.xlsx', 'Maja B'],
  ['roombook', 'Ruumitabel.xlsx', 'Ruumid'],
] as const)("the developer's own %s say the same in every form", async (table, name, sheet) => {
  const file = { name, bytes: readFileSync(`tests/samples/own-files/${name}`) };
  const grid = await (await openFile(table, file)).tabs.find((tab) => tab.name === sheet).read();
  const lines = Array.from({ length: grid.rows.at(-1).number }, () => '');
  for (const { number, cells } of grid.rows) {
    const texts = cells.map((cell) => {
      if (cell?.mergedFrom) return cell.mergedFrom === 'left' ? '<' : '^';
      return `${cell?.stored ? '#' : ''}${cell?.text.replace('\n', '↵') ?? ''}`;
    });
    lines[number - 1] = texts.join('|');
  }
  const { said } = await brought(table, file, { only: [sheet] });
  expect(said[table].length).toBeGreaterThan(8);
  for (const [form, saved] of Object.entries(formsOf(lines.join('\n'), 'win1257')))
    expect(await brought(table, saved), form).toMatchObject({
      problems: [],
      said: { [table]: said[table] },
    });
});
