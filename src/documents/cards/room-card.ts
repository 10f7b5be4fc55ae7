import type { CalendarDate } from '../../domain/catalogue/catalogue';
import type { NumberedPin } from '../../domain/design/pin-numbers';
import type { Locale, Text } from '../../domain/language';
import type { PictureKey, SheetLine } from '../../domain/order/order';
import { distinct, single, type SheetPicture } from '../pdf/pictures';

/** What a slot holds, in few words. */
export type Held = Pick<SheetLine, 'name' | 'count'>;

/** It lists what it shows, so that no price can reach a card. */
export interface CardLine
  extends
    Held,
    Pick<SheetLine, 'group' | 'groupName' | 'material' | 'finishing' | 'manufacturer'>,
    Pick<SheetLine, 'productCode' | 'quantity' | 'unit' | 'color' | 'swatch'> {
  /** A file's name may hold a buyer's name or a price, so these are ids. */
  special: { description: Text; files: string[] } | null;
  orderedAs?: string;
  isProvisional: boolean;
  pins: NumberedPin[];
  /** Only if it differs from that. */
  standard?: Held;
  /** Only if the card's revision has changed it. */
  before?: Held;
}

export interface CardRevision {
  number: number;
  date: CalendarDate;
}

/** One apartment's page for the fitters. It names no buyer. */
export interface RoomCard {
  building: string;
  number: string;
  floor?: string;
  layout: { code: string; name: Text };
  orderId?: number;
  /** The newest that concerns it. Missing if none does. */
  revision?: CardRevision;
  rooms: { code: string; name: Text; numbers: string[]; lines: CardLine[] }[];
  plan?: PictureKey;
  /** Its layout has left the workbook, so what is not agreed yet is missing. */
  isIncomplete?: boolean;
}

export interface PrintedCard extends RoomCard {
  /** Of the page that says whether it is still the current one. */
  url: string;
}

/** What all the cards of one PDF share. */
export interface CardsHead {
  company: string;
  project: string;
  /** Missing if they have all stages. */
  stage?: Text;
  locale: Locale;
  printedOn: CalendarDate;
}

export function picturesOfCards(cards: RoomCard[]): SheetPicture[] {
  const lines = cards.flatMap(({ rooms }) => rooms.flatMap((room) => room.lines));
  return distinct([
    ...cards.map(({ plan }) => single('plan', plan)),
    ...lines.filter(({ count }) => count > 0).map(({ swatch }) => single('swatch', swatch)),
  ]);
}
