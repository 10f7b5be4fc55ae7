import { rectangle, type FloorPlan, type PlanRoom } from '../floor-plan';

const LIVING: PlanRoom = {
  outline: rectangle(0, 0, 440, 559),
  label: [185, 330],
  lights: [
    [250, 440],
    [240, 160],
  ],
  lightSwitch: [255, 559, 'south'],
};

export const STUDIO: FloorPlan = {
  width: 440,
  depth: 771,
  rooms: {
    living: LIVING,
    bathroom: {
      outline: rectangle(63, 571, 258, 771),
      label: [196, 668],
      lights: [
        [205, 715],
        [130, 665],
      ],
      lightSwitch: [270, 668, 'west'],
    },
    hall: {
      outline: rectangle(270, 571, 440, 771),
      label: [326, 622],
      lights: [
        [350, 590],
        [355, 715],
      ],
      lightSwitch: [270, 592, 'west'],
    },
  },
  shafts: [[0, 571, 51, 200]],
  balcony: [90, 440],
  openings: [
    { kind: 'window', at: [130, 0], wall: 'north', width: 180, isOuter: true },
    { kind: 'right-hinged', at: [285, 0], wall: 'north', width: 80, isOuter: true },
    { kind: 'passage', at: [325, 571], wall: 'north', width: 95 },
    { kind: 'left-hinged', at: [270, 722], wall: 'west', width: 70 },
    { kind: 'left-hinged', at: [328, 801], wall: 'north', width: 90, isOuter: true },
  ],
  furniture: [
    ['double-bed', 6, 100, 'west'],
    ['sofa', 434, 205, 'east'],
    ['coffee-table', 320, 205, 'east'],
    ['round-table', 420, 425, 'east'],
    ['plant', 402, 14, 'north'],
    ['shower', 63, 726, 'west'],
    ['toilet', 68, 625, 'west'],
    ['washbasin', 200, 576, 'north'],
    ['towel-rail', 205, 766, 'south'],
    ['armchair', 110, -108, 'west'],
    ['plant', 395, -165, 'north'],
  ],
  kitchen: { at: [0, 559], wall: 'west' },
  wardrobes: [{ room: 'hall', at: [440, 571], wall: 'east', width: 200 }],
  accents: [
    ['decor-wall', [438, 70], [438, 340]],
    ['decor-panel', [65, 681], [65, 771]],
    ['decor-element', [272, 585], [272, 675]],
  ],
  outlets: [
    ['data-outlet', 440, 110, 'east'],
    ['fuse-box', 410, 771, 'south'],
    ['smoke-alarm', 310, 290, 'north'],
    ['wet-socket', 200, 571, 'north'],
  ],
};

/** A wall screens the bed from the kitchen. */
export const ALCOVE_STUDIO: FloorPlan = {
  ...STUDIO,
  rooms: {
    ...STUDIO.rooms,
    living: {
      ...LIVING,
      outline: [...LIVING.outline, [0, 198], [215, 198], [215, 186], [0, 186]],
    },
  },
};
