import { anyOf } from './fold';

export const TOTAL = anyOf(
  'kokku, summa, vahesumma, kogusumma, keskmine, total, totals, subtotal, sum, average, *summe',
  'gesamt*, insgesamt, übertrag, durchschnitt, итог*, подытог, всего, сумма',
);

export const ON_REQUEST = anyOf(
  'küsi*, päring*, *pakkumis*, pakkumine, kokkuleppe*, request, poa, p o a, on application, quot*',
  'ask, enquire, inquire, tbc, tbd, anfrage, a a, angebot, vereinbarung, запрос*, договорн*, уточн*',
);

/** Where fitting or a surcharge costs nothing more. */
export const NO_CHARGE = anyOf(
  '=sisaldub, =hinnas, =hinna sees, =tasuta, =incl, =included, =free, =inkl, =inklusive, =enthalten',
  '=kostenlos, =включ*, =бесплатно',
);

/** What people write to show that a cell is empty on purpose. */
export const NOTHING = /^(?:[-–—−.?]+|n\/a|k\. ?a\.|puudub|none|keine?|entfällt|нет)$/i;

export const MARK = /^(?:[xх×✓✔☑+•●■1]|jah|ja|yes|y|j|да|true|wahr)$/i;
export const NO_MARK = /^(?:[-–—○☐0]|ei|nein|no|n|нет|false|falsch)$/i;

export const TITLE = anyOf(
  '*hinnakiri, price list, pricelist, *preisliste, прайс*, müügitabel, *liste, raumbuch, room book',
  'schedule, *spetsifikatsioon, ведомость, экспликация',
);

/** Sheets and parts of a sales table that list no homes. */
export const NO_HOMES = anyOf(
  'parkimi*, parkla*, panipai*, garaaž*, parking, car park*, storage, garage*, stellpl*, parkpl*',
  'tiefgarage*, keller, kellerabteil*, kellerräume, парковк*, паркинг*, машино*, кладов*',
);

/** Sales that have fallen through. */
export const CANCELLED = anyOf('tühist*, loobu*, cancel*, storn*, расторг*');

export const OUT_OF_DATE = anyOf(
  'vana, arhiiv, old, archive*, alt, archiv, старый, старая, старые, архив*',
);

/** A heading of these kinds leaves the building as it is. */
export const PART_OF_BUILDING = anyOf(
  '*korrus, trepikoda, floor, level, storey, stair*, entrance, *geschoss, etage, og, eg, dg, ug',
  'aufgang, eingang, treppenhaus, этаж, подъезд, секция',
);

/** A unit, or another word that only a header's lower row would hold. */
export const UNDER_HEADER = anyOf(
  '=m, =m2, =mm, =cm, =qm, =jm, =lfm, =м, =м2, кв м, пог м, €, eur, %, =20*',
);
