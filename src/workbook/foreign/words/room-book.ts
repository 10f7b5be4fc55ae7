import { anyOf } from './fold';
import { NUMBER, PRICE, REMARK, RUNNING_NUMBER, type HeaderRule } from './header-rule';
import { AREA, LAYOUT, PLACE_RULES, STOREY } from './sales-table';

const WALL = anyOf('sein*, wall*, wand*, wände, стен*');
const FLOOR = anyOf('põrand*, floor*, *boden*, böden, пол, пола, полы, полов');
const ROOM = anyOf(
  'ruum, ruumi, ruumid, tuba, toa, room*, space, raum*, *raum, räume, zimmer, помещени*, комнат*',
);

export const ROOM_BOOK_RULES: HeaderRule[] = [
  { column: '', words: RUNNING_NUMBER },
  { column: '', words: REMARK },
  { column: '', words: PRICE },
  {
    ...{ column: 'wall_area', words: WALL, shape: 'number' },
    and: anyOf(
      'avadeta, ilma ava*, ex* open*, less open*, without open*, abzgl, abzüglich, ohne, без, за вычетом',
    ),
  },
  {
    column: '',
    words: anyOf(
      'lagi, lae, laed, laepind*, *kõrgus, laius, maht, *ruumala, aken, akna*, uks*, ava*, *plaat*, plaadi*',
      '*liist*, *küte, kokku, ceiling*, height, width, volume, window*, door*, opening*, til*',
      'skirting*, heat*, total, decke*, *höhe, *breite, *volumen, *inhalt, fenster*, tür*, öffnung*',
      'abzug*, *fliese*, sockel*, *heizung, gesamt*, summe, потол*, высот*, ширин*, объем, окн*, окон*',
      'двер*, проем*, плитк*, плинтус*, итого, общая',
    ),
  },
  {
    column: 'perimeter',
    words: anyOf('*ümbermõõt, perimeeter, perimeter, circumference, *umfang, периметр*'),
  },
  { column: '', words: anyOf('*pikkus, length, *länge, длин*') },
  { column: 'wall_area', words: WALL, shape: 'number' },
  { column: 'floor_area', words: FLOOR, and: AREA, shape: 'number', rank: 2 },
  { column: 'floor_area', words: FLOOR, unless: STOREY, shape: 'number', rank: 2 },
  // In English it may be the storey.
  { column: 'floor_area', words: FLOOR, shape: 'fraction', rank: 2 },
  { column: 'wall_area', words: WALL, and: AREA },
  { column: 'floor_area', words: FLOOR, and: AREA },
  {
    ...{ column: 'floor_area', rank: 1.5 },
    words: anyOf(
      '*grundfläche, ngf, nrf, raumfläche, netopind, ruumi pind*, room area, площадь помещения',
    ),
  },
  {
    column: 'floor_area',
    words: anyOf(
      '=pind, =pindala, =suurus, =area, =net area, =size, =fläche, =größe, =wohnfläche, =nutzfläche',
      '=площадь, =s, =m2, =qm, =м2',
    ),
  },
  { column: '', words: AREA },
  { column: '', words: FLOOR },
  { column: '', words: WALL },
  { column: '', words: STOREY },
  {
    column: '',
    words: ROOM,
    and: anyOf('nr, no, #, *number, *nummer, *nr, номер'),
    shape: 'number',
  },
  { column: 'room', words: ROOM, and: anyOf('nr, no, #, *number, *nummer, *nr, номер'), rank: 0 },
  { column: 'room', words: ROOM, and: LAYOUT, rank: 0.5 },
  { column: 'room', words: ROOM, shape: 'text', rank: 2 },
  { column: 'layout', words: LAYOUT },
  ...PLACE_RULES,
  {
    column: 'room',
    words: anyOf('nimetus, nimi, name, description, bezeichnung, nutzung, наименован*, назван*'),
  },
  { column: '', words: ROOM },
  { column: '', words: NUMBER },
];
