import type { RoomType } from '../../domain/catalogue/catalogue';
import type { USUAL_MEASURES } from '../../domain/catalogue/edits';
import type { Text } from '../../domain/language';
import type { StockScene } from '../../scenes/format/stock';

export type RoomKind = 'kitchen' | 'living' | 'bedroom' | 'bathroom' | 'wc' | 'hall';

interface KnownRoom {
  kind: RoomKind;
  words: RegExp;
  type: RoomType;
  scene: StockScene;
}

/** In our four languages. The first that fits counts, so a kitchen with a living room is a kitchen. */
const ROOMS: KnownRoom[] = [
  {
    kind: 'kitchen',
    words: /köögin(?:urk|iš)|kitchenette|kochnische|кухн\S*[ -]ниш|мини-кухн/,
    ...{ type: 'kitchen-living', scene: 'kitchen-compact' },
  },
  {
    kind: 'kitchen',
    words: /köök|köögi|kitchen|küche|kochen|кухн/,
    ...{ type: 'kitchen-living', scene: 'kitchen-living' },
  },
  {
    kind: 'bathroom',
    words: /duši|dušš|shower|dusch|душ/,
    ...{ type: 'washing-room', scene: 'shower-room' },
  },
  {
    kind: 'bathroom',
    words: /vanni|pesu|bath|\bbad|ванн|санузел/,
    ...{ type: 'washing-room', scene: 'bathroom' },
  },
  { kind: 'wc', words: /\bwc\b|toilet|tualett|туалет/, type: 'washing-room', scene: 'wc' },
  {
    kind: 'hall',
    words: /esik|koridor|\bhall|corridor|entr|flur|\bdiele\b|прихож|коридор|холл/,
    ...{ type: 'apartment', scene: 'hallway' },
  },
  {
    kind: 'living',
    words: /elutuba|living|lounge|wohn|гостин/,
    ...{ type: 'kitchen-living', scene: 'kitchen-living' },
  },
  {
    kind: 'bedroom',
    words: /tuba|kabinet|bedroom|study|schlaf|kind|zimmer|спальн|детск|кабинет|комнат/,
    ...{ type: 'bedroom', scene: 'bedroom' },
  },
];

export interface Trade {
  words: RegExp;
  rooms: RoomKind[];
  surface?: string;
  measure?: (typeof USUAL_MEASURES)[number];
  /** A room has one of it, so 1 is no guess. */
  isSingle?: true;
}

const DRY: RoomKind[] = ['kitchen', 'living', 'bedroom', 'hall'];
const WET: RoomKind[] = ['bathroom', 'wc'];
const KITCHEN: RoomKind[] = ['kitchen'];

/** The narrower words come first: a floor tile is no floor. */
const TRADES: Trade[] = [
  {
    words: /liist|skirting|baseboard|sockel|плинтус/,
    ...{ rooms: DRY, surface: 'skirting', measure: 'perimeter' },
  },
  { words: /aluskat|underlay|unterlage|trittschall|подложк/, rooms: DRY, measure: 'floor_area' },
  {
    words: /küte|heating|heizung|т[её]пл\S* пол|подогрев/,
    ...{ rooms: ['bathroom', 'hall'], measure: 'floor_area' },
  },
  { words: /termostaat|thermostat|термо/, rooms: ['bathroom', 'hall'], isSingle: true },
  {
    words: /tagasein|splash|rückwand|fliesenspiegel|фартук/,
    ...{ rooms: KITCHEN, surface: 'splashback' },
  },
  {
    words: /põrandapla|floor til|bodenflie|напольн\S* плитк|плитк.* пол/,
    ...{ rooms: WET, surface: 'floor-tile', measure: 'floor_area' },
  },
  {
    words: /seinapla|wall til|wandflie|настенн\S* плитк|плитк.* стен/,
    ...{ rooms: WET, surface: 'wall-tile', measure: 'wall_area' },
  },
  { words: /käepide|handle|griff|ручк/, rooms: KITCHEN, surface: 'handles' },
  {
    words: /valamukap|vannitoam[öo]|vanity|waschtisch|badmöbel|тумб/,
    ...{ rooms: ['bathroom'], surface: 'vanity', isSingle: true },
  },
  {
    words: /garderoob|riidekap|wardrobe|einbauschrank|kleiderschrank|гардероб|шкаф-купе/,
    ...{ rooms: ['bedroom', 'hall'], surface: 'wardrobe', isSingle: true },
  },
  {
    words:
      /fassaad|front|фасад|köögi(?:mööb|kap)|kitchen (?:cabinet|unit|furniture)|einbauküche|küchen(?:möbel|zeile)|кухонн\S* (?:мебел|гарнитур)/,
    ...{ rooms: KITCHEN, surface: 'fronts' },
  },
  { words: /tööpin|worktop|countertop|arbeitsplatte|столешн/, rooms: KITCHEN, surface: 'worktop' },
  {
    words:
      /nõudepesu|ahi\b|pliit|külmik|dishwasher|oven|fridge|spüler|backofen|kühl|посудомо|духов/,
    ...{ rooms: KITCHEN, isSingle: true },
  },
  { words: /segist|\btaps?\b|faucet|armatur|смесител/, rooms: WET, surface: 'taps' },
  { words: /saun|саун/, rooms: ['bathroom'], isSingle: true },
  { words: /lisapistik|extra socket|zusätzliche steck|доп\S* розет/, rooms: DRY, isSingle: true },
  { words: /hämard|dimmer|диммер/, rooms: DRY, isSingle: true },
  { words: /lülit|pistik|switch|socket|schalter|steckdos|выключ|розет/, rooms: DRY },
  {
    words: /uks(?:\b|e)|door|tür|двер/,
    ...{ rooms: ['bedroom', 'hall', ...WET], surface: 'door', isSingle: true },
  },
  {
    words: /põrand|parke|parquet|floor|boden|böden|(?<!\p{L})пол(?:ы|(?!\p{L}))|паркет|напольн/u,
    ...{ rooms: DRY, surface: 'floor', measure: 'floor_area' },
  },
  {
    words: /värv|tapeet|sein|paint|wall|farbe|wand|wände|краск|обои|стен/,
    ...{ rooms: DRY, surface: 'wall', measure: 'wall_area' },
  },
];

function firstFor<Known extends { words: RegExp }>(all: Known[], name: Text): Known | undefined {
  const text = Object.values(name).join(' ').toLowerCase();
  return all.find(({ words }) => words.test(text));
}

export function knownRoom(name: Text): KnownRoom | undefined {
  return firstFor(ROOMS, name);
}

/** They have a trade's word in their names, and none of its rooms or measures. */
const ELSEWHERE = {
  words:
    /\blae|\blagi|rõdu|terrass|välis|ceiling|balcon|terrace|entrance|front door|decke|balkon|eingang|haustür|потол|балкон|террас|входн|aktsent|accent|akzent|акцент/,
};

/** A group whose name has a room in it is for that room alone, if the trade belongs there at all. */
export function tradeOf(name: Text): Trade | undefined {
  const trade = firstFor([ELSEWHERE], name) ? undefined : firstFor(TRADES, name);
  const named = trade?.rooms === KITCHEN ? undefined : knownRoom(name)?.kind;
  if (!trade || !named) return trade;
  return trade.rooms.includes(named) ? { ...trade, rooms: [named] } : undefined;
}
