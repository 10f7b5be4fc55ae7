import type { Text } from '../../domain/language';
import type { Box, Canvas } from '../pdf/canvas';
import type { Flow } from '../pdf/flow';
import type { ImageOf } from '../pdf/pictures';
import { COLORS, STYLES } from '../pdf/styles';
import type { Typesetter } from '../pdf/typeset';
import type { Words } from '../pdf/wording';
import type { CardsHead, PrintedCard } from './room-card';
import type { CardWords } from './wording';

/** One card in the making, as each of its parts gets it. */
export interface CardPaper extends CardsHead {
  card: PrintedCard;
  flow: Flow;
  type: Typesetter;
  words: CardWords;
  common: Words;
  text: (text: Text) => string;
  imageOf: ImageOf;
}

/** A copier keeps black and white, and loses tints and thin grey type. So marks are shapes. */
export const BLACK = '#000000';
const CHANGED = '▲';
export const MARK_WIDTH = 14;

/** A black bar for what is not the standard, and a triangle for what has changed. */
export function drawMark(
  page: Canvas,
  box: Omit<Box, 'width'>,
  { differs, isChanged }: { differs: boolean; isChanged: boolean },
): void {
  const whole = { ...box, width: MARK_WIDTH };
  if (differs) page.fill(whole, BLACK);
  const signs = [differs ? '!' : '', isChanged ? CHANGED : ''].filter(Boolean);
  const style = { ...STYLES.strong, size: 11, leading: 11, color: differs ? COLORS.paper : BLACK };
  const lines = signs.map((text) => ({ text, style }));
  page.text({ ...whole, lines, align: 'center' }, box.y + (box.height - lines.length * 11) / 2);
}
