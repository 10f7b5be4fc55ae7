import { anyOf } from './fold';
import {
  DATE,
  LINK,
  NUMBER,
  PICTURE,
  PRICE,
  REMARK,
  RUNNING_NUMBER,
  type HeaderRule,
} from './header-rule';

const FITTING = anyOf(
  'paigald*, töö, tööd, tööraha, tööhind, töötasu, install*, fit, fitting, fitted, laying, labour, labor',
  '*montage*, montiert, verleg*, einbau*, lohn*, *arbeitslohn, arbeit, arbeitspreis',
  'монтаж*, установк*, укладк*, работ*',
);
const WITHOUT_FITTING = anyOf(
  'paigalduseta, ilma paigald*, tööta, ex* install*, ex* fitting, ex* lab*, without install*',
  'without fitting, ohne montage, ohne verleg*, ohne einbau, exkl montage, zzgl montage',
  'zzgl verleg*, exkl verleg*, без монтаж*, без установк*, без укладк*',
);
const WITH_FITTING = anyOf(
  'paigaldusega, paigaldatud, paigaldatuna, tööga, sis* paigald*, ja paigald*, inc* install*',
  'inc* fitting, inc* lab*, with install*, with fitting, and install*, and fit*, supply fit*',
  'installed, fitted, inkl* montage, inkl* verleg*, inkl* einbau, mit montage, mit verleg*',
  'und montage, und verleg*, verlegt, montiert, material montage, materjal ja töö',
  'с монтаж*, с установк*, с укладк*, и монтаж*, под ключ',
);
const COST = anyOf(
  'omahind, ostuhind, sisseost*, hankehind, hulgi*, cost price, our cost, purchas*, buy*, trade',
  'wholesale, dealer, ek, ekp, einkauf*, einstand*, selbstkost*, händler*',
  'закуп*, себестоим*, опт*, дилер*, входн*',
);
const TAX = anyOf('km, käibemaks*, vat, tax, mwst, ust, *steuer*, ндс');
const NET_OR_GROSS = anyOf(
  'km ta, km ga, kmta, kmga, *maksuta, *maksuga, neto, bruto, net, gross, netto, brutto, нетто, брутто',
  'ilma km*, koos km*, sis km, ex* vat, inc* vat, with* vat, ohne mwst, mit mwst, inkl mwst',
  'exkl mwst, zzgl mwst, без ндс, с ндс',
);
const MONEY = anyOf('€, eur, euro, eurot, евро, maksumus, *kosten, стоимость, rate, ep');
const MAKER = anyOf(
  'tootja*, valmistaja, bränd, kaubamärk, manufacturer*, maker, brand, mfr, hersteller*, marke',
  'fabrikat, производител*, бренд, марка, фабрика',
);
const SELLER = anyOf(
  'tarnija*, *müüja*, supplier*, seller*, vendor*, lieferant*, händler, anbieter, поставщик*, продав*',
);
const CODE = anyOf(
  '*kood, artikli nr, toote nr, art nr, art no, artnr, code, sku, ref, reference, item no, item nr',
  'item number, item #, item id, article no, article number, product no, product number, product id',
  'part no, part number, material id, material no, cat no, artikelnummer, artikelnr, artikel nr',
  'art nummer, bestellnummer, bestell nr, materialnummer, material nr, mat nr, produktnummer',
  'produkt nr, *code, kürzel, артикул*, арт, код, шифр',
);
const THING = anyOf(
  '=materjal, =toode, =artikkel, =kaup, =material, =product, =item, =article, =option, =artikel',
  '=produkt, =art, =материал, =товар, =продукт, =изделие',
);

/** Beside a price, the words that make it another figure than what one unit costs today. */
const OTHER_FIGURE = anyOf(
  'vana, eelmi*, endine, senine, muutus, tõus, *tõus, kokku, summa, koguhind, kate, marginaal',
  '*vahe, transpor*, tarnehind, paki*, pakendi*, pakk, pakend, aluse*',
  'old, previous*, prev, former, last, was, change, increase, diff*, total, subtotal, sum, amount',
  'upgrade*, uplift, margin, markup, delivery, shipping, freight, pack, packs, box, pallet, carton',
  'alt, alter, altpreis, bisher*, vorher*, vorjahr*, *änderung*, *erhöhung, gesamt*, *summe, gp',
  '*differenz*, *unterschied*, marge, liefer*kosten, versand*, fracht*, paketpreis, pro paket, je paket, packung*, vpe, karton',
  'разниц*, стар*, прежн*, предыдущ*, изменен*, итого, сумма, всего, наценк*, доставк*, упаков*, уп, короб*',
);

export const PRICE_LIST_RULES: HeaderRule[] = [
  { column: '', words: RUNNING_NUMBER },
  { column: 'on_request', words: anyOf('=on request, =auf anfrage, =по запросу'), shape: 'mark' },
  {
    column: 'pack_size',
    words: anyOf(
      'pakis, pakendis, paki suurus, pack size, per pack, =vpe, paketinhalt, в упаковке',
    ),
    ...{ unless: new RegExp(`${PRICE.source}|${MONEY.source}`, 'u'), shape: 'number' },
  },
  { column: '', words: OTHER_FIGURE },
  {
    column: 'unit',
    words: anyOf('hinnaühik, price unit, preiseinheit, =pe, =price per, =preis pro, =цена за'),
    ...{ shape: 'text', rank: 2 },
  },
  {
    column: '',
    words: anyOf('hinnaühik, price unit, preiseinheit, =pe, preisgruppe, price group'),
  },
  { column: 'cost_price', words: COST, unless: FITTING, shape: 'number' },
  { column: '', words: COST, and: FITTING },
  {
    column: 'additional_price',
    words: anyOf(
      'lisatasu*, lisahind, juurdemaks*, additional price, surcharge*, supplement*, extra charge',
      '*aufpreis*, mehrpreis*, *zuschlag*, aufschlag, доплат*, надбавк*',
    ),
    unless: anyOf('m2, м2, qm, lfm, jm, %'),
  },
  {
    column: '',
    words: anyOf('lisatasu*, surcharge*, *aufpreis*, mehrpreis*, *zuschlag*, доплат*'),
  },
  { column: 'unit_price', words: WITHOUT_FITTING, shape: 'number', rank: 2 },
  { column: '', words: WITH_FITTING },
  {
    ...{ column: 'install_price', words: FITTING, shape: 'number' },
    unless: anyOf('*zeit, time, hours, aeg, *dauer, время, h, min, std'),
  },
  {
    ...{ column: 'unit_price', shape: 'number', rank: 2 },
    words: anyOf('uus hind, new price, neuer preis, preis neu, price new, новая цена, hind uus'),
  },
  {
    ...{ column: 'unit_price', shape: 'number', rank: 1.5 },
    words: anyOf(
      'müügihind, kliendihind, hind kliendile, hind ostjale, sale* price, sell* price, sell',
      'customer price, client price, vk, vkp, verkauf*, kundenpreis, цена продаж*, продажн*',
    ),
  },
  { column: 'unit_price', words: PRICE, shape: 'number' },
  { column: '', words: DATE },
  { column: '', words: REMARK },
  {
    column: '',
    words: anyOf(
      '*kogus, laos*, ladu, kaal, *mõõt, mõõdud, suurus, paksus, laius, pikkus, tarneaeg, allahindlus*',
      'soodustus, valuuta, qty, quantity, stock, weight, size, dimension*, thickness, width, length',
      'lead time, discount*, currency, ean, gtin, barcode, menge, anzahl, *bestand, lager*, *gewicht',
      'format, maße, abmessung*, größe, stärke, breite, länge, lieferzeit, *rabatt*, währung',
      'количество, кол во, остаток, наличие, вес, размер*, толщин*, скидк*, валюта, штрих*',
    ),
  },
  {
    column: 'waste_percent',
    words: anyOf('kadu, *kadu, varu, waste*, wastage, verschnitt, отход*, запас'),
  },
  { column: 'unit_price', words: NET_OR_GROSS, shape: 'number' },
  // Under a header that states the rate stand the amounts.
  { column: '', words: TAX, and: /\d/ },
  { column: 'vat', words: TAX, and: anyOf('%, määr, rate, *satz, ставк*'), shape: 'number' },
  { column: '', words: TAX },
  { column: 'unit_price', words: MONEY, unless: anyOf('cost*'), shape: 'number' },
  { column: 'unit_price', words: anyOf('material* cost*'), shape: 'number' },
  // Whose cost it is shows only beside a price.
  { column: 'cost_price', words: anyOf('cost*'), shape: 'number', rank: 0 },
  {
    column: 'product_code',
    words: MAKER,
    and: anyOf('*kood, *code, nr, no, *nummer, артикул, код'),
  },
  { column: 'product_code', words: SELLER, and: CODE },
  {
    column: '',
    words: CODE,
    and: anyOf('värv*, colo*, farb*, ral, group, grupi*, *gruppe*, цвет*'),
  },
  { column: 'material', words: CODE, rank: 2 },
  { column: 'manufacturer', words: MAKER, shape: 'text' },
  {
    column: 'seller',
    words: SELLER,
    unless: anyOf('mail, email, post, tel*, phone'),
    shape: 'text',
  },
  {
    column: 'unit',
    words: anyOf('*ühik, mü, unit, units, uom, um, per, *einheit, einh, me, eh, ед, единиц*, изм'),
    shape: 'text',
  },
  {
    column: 'category',
    words: anyOf(
      '*kategooria, *grupp, *rühm, liik, category, group, section, *kategorie, *gruppe, gewerk',
      'rubrik, категори*, групп*, раздел',
    ),
    shape: 'text',
  },
  { column: 'product_type', words: anyOf('tootetüüp, product type, produkttyp, тип товара') },
  { column: 'swatch', words: PICTURE },
  { column: 'url', words: LINK, shape: 'link' },
  { column: 'color', words: anyOf('värv*, toon, colour, color, hex, farb*, цвет'), shape: 'color' },
  {
    column: 'packages',
    words: anyOf('=pakett, =paketid, =package*, =paket*, =пакет*'),
    shape: 'text',
  },
  {
    column: 'name',
    words: anyOf(
      '*nimetus, *nimi, *name, title, designation, *bezeichnung, benennung, kurztext, leistung',
      'наименован*, назван*, номенклатура',
    ),
    rank: 2,
  },
  {
    column: 'description',
    words: anyOf('*kirjeldus, description, *beschreibung, langtext, описание'),
  },
  {
    column: 'finishing',
    words: anyOf('=viimistlus, =finish*, =oberfläche, =отделка, =поверхность'),
  },
  { column: 'material', words: THING, shape: 'code' },
  { column: 'name', words: THING, shape: 'text' },
  // As opposed to the fitting.
  {
    column: 'unit_price',
    words: anyOf('=materjal, =material*, =материал*'),
    shape: 'fraction',
    rank: 0.5,
  },
  { column: 'material', words: NUMBER, shape: 'code', rank: 0.5 },
  { column: '', words: NUMBER },
  // Its cells are no numbers, and each is to be refused for that.
  { column: 'unit_price', words: PRICE, rank: 0.5 },
];

/** A column with such a header may be the price, if none other is. */
export const ABOUT_MONEY = new RegExp(
  [PRICE, MONEY, NET_OR_GROSS, THING, anyOf('cost*, amount, total, summa, kokku, *betrag, сумма')]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

export const PACKAGE_WORD = /(?<!\p{L})(?:pakett|paketid|packages?|pakete?|пакеты?)(?!\p{L})/giu;
