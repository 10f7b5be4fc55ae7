import { anyOf } from './fold';
import { DATE, LINK, NUMBER, PRICE, REMARK, RUNNING_NUMBER, type HeaderRule } from './header-rule';

export const BUYER = anyOf(
  '*ostja*, klien*, omanik*, buyer*, purchaser*, customer*, client*, owner*, *käufer*, kunde*',
  'erwerber*, eigentümer*, покупател*, клиент*, собственник*, владел*, дольщик*',
);

/** Whoever else a sales table names. Their address must never open an apartment. */
export const OTHER_PERSON = anyOf(
  'maakler*, müüja*, müügi*juh*, müügiesind*, müügikonsult*, haldur*, *halduri, vastutaja*, notar*',
  'pank, panga, huvili*, endi*, eelmi*, üürni*, sisekujundaja*, agent*, agency, broker*, realtor*',
  'seller*, sales rep*, sales person, salesperson, sales contact, sales e*, sold by, *manager*',
  'solicitor*, lawyer*, bank, lender, prospect*, lead, previous, former, tenant*, designer*',
  '*makler*, verkäufer*, vertrieb*, *berater*, betreuer*, vermittler*, *bearbeiter*, interessent*',
  'mieter*, ehemalig*, агент*, риелтор*, риэлтор*, менеджер*, продав*, нотариус*, банк*, брокер*',
  'vorbesitzer*, voreigentümer*, vorherig*, früher*, бывш*, предыдущ*, прежн*, арендатор*',
  'ответствен*, ansprechpartner*, kontaktisik*, contact person',
);

export const FIRST_NAME = anyOf(
  'eesnimi, first name, firstname, given name, forename, vorname, имя',
);
export const LAST_NAME = anyOf(
  'pere*nimi, last name, lastname, surname, family name, nachname, familienname, фамилия',
);

export const MAIL = anyOf('e post*, epost*, *meil*, *mail*, почт*, емейл, имейл');

export const AREA = anyOf(
  '*pind, *pinna*, *pindala, area, size, *fläche*, wfl, größe, площад*, m2, qm, sqm, м2, кв м',
);

/** These are the same in a room book. */
export const PLACE_RULES: HeaderRule[] = [
  {
    column: 'building',
    words: anyOf(
      '=maja, =hoone, =korpus, =building, =bldg, =block, =house, =haus, =gebäude, =bauteil',
      '=baukörper, =дом, =корпус, =корп, =здание, =литер*, maja nr, maja tähis, hoone nr',
      'building no, building name, building number, house no, haus nr, hausnummer, номер дома, no дома',
    ),
  },
  {
    column: 'apartment',
    words: anyOf(
      'korter, krt*, korteri nr, korteri number, korteri tähis, korterinumber, apartment, apt, flat',
      'unit, plot, dwelling, wohnung, wohnungsnummer, wohnungsnr, wohnungs nr, whg*, we, *einheit',
      'top, квартира, квартиры, кв, апартамент*',
    ),
    unless: anyOf('кв м'),
    rank: 2,
  },
];

export const LAYOUT = anyOf(
  '*tüüp, planeering*, *plaan, plaanilahendus, variant*, type, layout*, *plan, *typ, grundriss*',
  'планировк*, тип, вариант*',
);

export const STOREY = anyOf(
  '*korrus*, floor, storey, story, level, etage, *geschoss, stock, stockwerk, ebene, этаж',
);

export const SALES_TABLE_RULES: HeaderRule[] = [
  { column: '', words: RUNNING_NUMBER },
  {
    column: 'status',
    words: anyOf(
      '*staatus, *seis, olek, saadavus, *status, state, availability, *stand, статус*, состояние',
    ),
    unless: anyOf(
      'makse*, ehitus*, valiku*, pay*, construction, build*, zahl*, bau*, finanz*, bemuster*, оплат*, mail, email, kutse*, invit*',
    ),
  },
  { column: '', words: OTHER_PERSON },
  { column: 'buyers', words: MAIL, shape: 'email' },
  {
    column: 'phones',
    words: anyOf('*telefon*, tel, mob*, *phone*, cell, handy*, rufnummer, тел, телефон*, моб*'),
  },
  { column: 'buyers', words: MAIL, unless: anyOf('*address, *aadress, почтовый'), rank: 0.5 },
  {
    column: 'deadline',
    words: anyOf('=deadline, valiku* tähtaeg, bemusterungsfrist, срок выбора'),
  },
  { column: '', words: DATE },
  { column: '', words: PRICE },
  { column: '', words: AREA },
  { column: '', words: REMARK },
  {
    column: '',
    words: anyOf(
      'isikukood, *aadress, leping*, park*, panipai*, rõdu, address, contract*, storage, balcony',
      '*adresse, anschrift, anrede, *vertrag*, stellplatz*, keller*, balkon, адрес, договор*',
      'паспорт*, парков*, кладов*, стоимость, €, eur',
    ),
  },
  { column: 'buyers', words: BUYER, shape: 'email' },
  { column: 'buyers', words: anyOf('kontakt*, contact*, контакт*'), shape: 'email' },
  { column: 'buyer_names', words: BUYER, unless: anyOf('nr, no, id, *nummer, *kood, type, *tüüp') },
  { column: 'url', words: LINK, shape: 'link' },
  { column: 'layouts', words: LAYOUT },
  { column: 'floor', words: STOREY },
  {
    ...{ column: 'layouts', rank: 0 },
    words: anyOf('tube, tubade*, rooms, bedrooms, beds, zimmer*, zi, räume, комнат*'),
  },
  ...PLACE_RULES,
  { column: 'buyer_names', words: FIRST_NAME },
  { column: 'buyer_names', words: LAST_NAME },
  { column: 'buyer_names', words: anyOf('=nimi, =nimed, =name*, =full name, фио, ф и о') },
  { column: 'apartment', words: NUMBER, rank: 0.5 },
];
