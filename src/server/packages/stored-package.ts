import { optionPrice } from '../../domain/catalogue/build-price-list';
import type { FileId } from '../../domain/catalogue/catalogue';
import { findSlot, type Choice, type Design, type SlotAddress } from '../../domain/design/design';
import type { Attachment, SpecialSolution } from '../../domain/design/lines';
import type { Text } from '../../domain/language';
import type { Decimal } from '../../domain/money';
import type { StoredOrder } from '../orders/stored-order';

export interface StoredSpecial extends SlotAddress {
  id: number;
  isChosen: boolean;
  label: Text;
  description: Text;
  unitPrice: Decimal | null;
  installPrice: Decimal | null;
  files: (Attachment & { file: FileId })[];
}

export interface PricedSpecial extends StoredSpecial, Pick<SpecialSolution, 'cents'> {
  /** Texts that staff must choose between. Until then it has none, and cannot be confirmed. */
  rivalTexts?: Record<'label' | 'description', string[]>;
}

export interface StoredPackage {
  id: number;
  /** Null once the owner of a confirmed package has deleted their account. */
  userId: number | null;
  madeBy: 'owner' | 'staff' | null;
  apartmentLayoutId: number;
  /** Null for a company's package on a dashboard. */
  name: string | null;
  saveCount: number;
  /** An ISO instant. */
  savedAt: string;
  /** Its owner's name, if it was loaded as a co-buyer's draft. */
  coBuyer?: string;
  lastRequest: string | null;
  /** As saved, without hidden slots. Each special solution says itself whether it is chosen. */
  design: Design;
  specials: StoredSpecial[];
  /** Once it has agreed the last stage, and until that order is voided or resold. */
  order: StoredOrder | undefined;
}

/** A special solution's price is for the whole of it, whatever the slot's quantity. */
export function priceSpecial(stored: StoredSpecial, vat: Decimal): PricedSpecial {
  const special = withoutRivalTexts(stored);
  const { unitPrice, installPrice } = special;
  if (unitPrice === null && installPrice === null) return { ...special, cents: null };
  const prices = { unitPrice: unitPrice ?? '0', installPrice: installPrice ?? '0' };
  return { ...special, cents: optionPrice(prices, { additionalPrice: '0' }, '1', vat) };
}

/** Release 0.1.0 kept a text for each language, and nothing tells which goes with the price. */
function withoutRivalTexts(special: StoredSpecial): Omit<PricedSpecial, 'cents'> {
  const distinct = (text: Text): string[] => [...new Set(Object.values(text).filter(Boolean))];
  const rivalTexts = { label: distinct(special.label), description: distinct(special.description) };
  const isSettled = rivalTexts.label.length < 2 && rivalTexts.description.length < 2;
  return isSettled ? special : { ...special, label: {}, description: {}, rivalTexts };
}

export function withChosenSpecials(choices: Choice[], specials: PricedSpecial[]): Choice[] {
  return choices.map((choice) => {
    const special = findSlot(specials, choice);
    if (!special?.isChosen) return choice;
    return { ...choice, special: { id: special.id, cents: special.cents } };
  });
}
