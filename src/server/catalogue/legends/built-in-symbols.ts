import { SYMBOL_SETS, type Color, type SymbolSet } from '../../../domain/catalogue/catalogue';
import type { Wording } from '../../../messages/wording';
import colors from './symbols/colors.json';
import drawings from './symbols/drawings.json';
import { SYMBOL_NAMES, type SymbolCode } from './symbols/names';

/** Has a drawing or a colour. */
export interface BuiltInSymbol {
  set: SymbolSet;
  name: Wording;
  /** A whole SVG document. */
  svg?: string;
  color?: Color;
}

/** Seen from above in centimetres, with its back to the top, so that plans can use it to scale. */
interface Drawing {
  width: number;
  depth: number;
  shapes: string[];
}

const DRAWINGS: Partial<Record<SymbolCode, Drawing>> = drawings;
const COLORS: Partial<Record<SymbolCode, Color>> = colors;

/** In display order within each set. */
export const BUILT_IN_SYMBOLS: BuiltInSymbol[] = SYMBOL_SETS.flatMap((set) =>
  (Object.entries(SYMBOL_NAMES[set]) as [SymbolCode, Wording][]).map(([code, name]) => {
    const drawing = DRAWINGS[code];
    return drawing ? { set, name, svg: toIcon(drawing) } : { set, name, color: COLORS[code] };
  }),
);

/** Every icon fills the same square with the same weight of line, whatever its real size. */
function toIcon({ width, depth, shapes }: Drawing): string {
  const side = Math.max(width, depth) + Math.ceil(Math.max(width, depth) / 8);
  const view = [(width - side) / 2, (depth - side) / 2, side, side].join(' ');
  const pen = `color="${colors['bearing-wall']}" stroke="currentColor" stroke-width="${side / 40}"`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="${view}" ` +
    `fill="#fff" ${pen} stroke-linejoin="round">${shapes.join('')}</svg>`
  );
}
