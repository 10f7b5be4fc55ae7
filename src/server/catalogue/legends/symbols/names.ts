import type { SymbolSet } from '../../../../domain/catalogue/catalogue';
import { wordings, type Wording } from '../../../../messages/wording';
import type colors from './colors.json';
import type drawings from './drawings.json';

export type SymbolCode = keyof typeof drawings | keyof typeof colors;

/** In display order within each set. */
export const SYMBOL_NAMES: Record<SymbolSet, Partial<Record<SymbolCode, Wording>>> = wordings(
  'symbol',
  {
    'kitchen-living': {
      sofa: 'Sofa',
      armchair: 'Armchair',
      'coffee-table': 'Coffee table',
      'dining-table': 'Dining table',
      'round-table': 'Table for two',
      television: 'Television',
      plant: 'Plant',
    },
    bedrooms: {
      'double-bed': 'Double bed',
      'single-bed': 'Single bed',
      'bedside-table': 'Bedside table',
      wardrobe: 'Wardrobe',
      desk: 'Desk',
    },
    'washing-rooms': {
      toilet: 'Toilet',
      washbasin: 'Washbasin',
      'hand-basin': 'Hand basin',
      shower: 'Shower',
      bathtub: 'Bath',
      'washing-machine': 'Washing machine',
      'towel-rail': 'Heated towel rail',
    },
    kitchen: {
      sink: 'Sink',
      hob: 'Hob',
      oven: 'Oven',
      fridge: 'Fridge',
      dishwasher: 'Dishwasher',
      'cooker-hood': 'Cooker hood',
      'wall-cabinet': 'Wall cabinet',
    },
    electric: {
      socket: 'Socket',
      'wet-socket': 'Splash-proof socket',
      switch: 'Switch',
      'ceiling-light': 'Ceiling light',
      downlight: 'Downlight',
      'data-outlet': 'Data outlet',
      'appliance-outlet': 'Appliance connection',
      'smoke-alarm': 'Smoke alarm',
      'fuse-box': 'Fuse box',
    },
    colors: {
      'tiled-wall': 'Tiled wall',
      'decor-panel': 'Bathroom decor panel',
      'decor-wall': 'Decor wall',
      'suspended-ceiling': 'Suspended ceiling',
      'painted-wall': 'Painted walls',
      'decor-element': 'Decor element',
    },
    'floor-finishes': {
      parquet: 'Parquet',
      'floor-tiles': 'Floor tiles',
      'shower-tiles': 'Shower tiles',
      decking: 'Decking',
    },
    markings: {
      'bearing-wall': 'Load-bearing wall',
      partition: 'Partition',
      shaft: 'Service shaft',
    },
  },
);
