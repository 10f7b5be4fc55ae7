import type { Legend } from '../../../contract/legends';
import { SYMBOL_SETS, type PlanSymbol, type SymbolSet } from '../../../domain/catalogue/catalogue';
import type { Text } from '../../../domain/language';
import { sayInEveryLanguage, wordings, type Wording } from '../../../messages/wording';
import { hashOf } from '../../base/hash';
import { pictureAddresses } from '../../pictures/addresses';
import { BUILT_IN_SYMBOLS } from './built-in-symbols';

const SETS: Record<SymbolSet, { group: string; name: Wording }> = {
  'kitchen-living': {
    group: 'Kitchen&Living',
    name: wordings('symbol set', 'Kitchen and living'),
  },
  bedrooms: {
    group: 'Bedrooms',
    name: wordings('symbol set', 'Bedrooms'),
  },
  'washing-rooms': {
    group: 'WashingRooms',
    name: wordings('symbol set', 'Washing rooms'),
  },
  kitchen: { group: 'Kitchen', name: wordings('symbol set', 'Kitchen') },
  electric: {
    group: 'Electric',
    name: wordings('symbol set', 'Electrical'),
  },
  colors: {
    group: 'Colors',
    name: wordings('symbol set', 'Colour codes'),
  },
  'floor-finishes': {
    group: 'FloorFinishes',
    name: wordings('symbol set', 'Floor finishes'),
  },
  markings: {
    group: 'Markings',
    name: wordings('symbol set', 'Layout markings'),
  },
};

export function nameOfSet(set: SymbolSet): Text {
  return sayInEveryLanguage(SETS[set].name);
}

/** Named by content, like every other picture, so that it can be cached for good. */
function iconName(svg: string): string {
  return `${hashOf(svg).slice(0, 16)}.svg`;
}

export function builtInIcon(name: string): string | undefined {
  return BUILT_IN_SYMBOLS.find(({ svg }) => svg && iconName(svg) === name)?.svg;
}

/** A set that the project fills replaces the built-in one whole. */
export function legendsOf(own: PlanSymbol[], serverOrigin: string): Legend[] {
  const pictures = pictureAddresses(serverOrigin);
  const symbols = [
    ...BUILT_IN_SYMBOLS.map(({ svg, ...symbol }) => ({
      ...symbol,
      name: sayInEveryLanguage(symbol.name),
      isOwn: false,
      icon: svg ? `${serverOrigin}/symbols/${iconName(svg)}` : null,
    })),
    ...own.map((symbol) => ({
      ...symbol,
      isOwn: true,
      icon: pictures.fitted(symbol.icon, 'icon')?.desktop ?? null,
    })),
  ].map((symbol, index) => ({ ...symbol, id: index + 1 }));

  return SYMBOL_SETS.map((set) => {
    const isReplaced = own.some((symbol) => symbol.set === set);
    const items = symbols
      .filter((symbol) => symbol.set === set && symbol.isOwn === isReplaced)
      .map(({ id, name, icon, color }, priority) => ({
        id,
        name,
        icon,
        color: color ?? null,
        priority,
      }));
    return { set, group: SETS[set].group, name: nameOfSet(set), items };
  });
}
