import { readSheet, writePicture } from '../workbook-files';
import { apartmentPlan } from './apartment-plan';
import { electricalPlan } from './electrical-plan';
import { squareMetres, type FloorPlan, type Home } from './floor-plan';
import { kitchenPlan } from './kitchen-plan';
import { ALCOVE_STUDIO, STUDIO } from './layouts/studio';
import { THREE_ROOMS } from './layouts/three-rooms';
import { TWO_LARGE_ROOMS } from './layouts/two-large-rooms';
import { TWO_ROOMS } from './layouts/two-rooms';
import { wardrobePlan } from './wardrobe-plan';

const FLOOR_PLANS = {
  '1A': STUDIO,
  '1B': ALCOVE_STUDIO,
  '2A': TWO_ROOMS,
  '3A': THREE_ROOMS,
  '3B': TWO_LARGE_ROOMS,
};

/** Square metres by which a drawn room may differ from its priced floor. */
const AREA_TOLERANCE = 0.02;

export async function writePlans(): Promise<void> {
  for (const [layout, plan] of Object.entries(FLOOR_PLANS)) {
    const home = await withWorkbookFacts(layout, plan);
    await writePicture(`plans/${layout}-apartment.svg`, apartmentPlan(home));
    await writePicture(`plans/${layout}-kitchen.svg`, kitchenPlan(home));
    await writePicture(`plans/${layout}-electrical.svg`, electricalPlan(home));
    for (const [index, { room, width }] of home.wardrobes.entries()) {
      const drawing = wardrobePlan(home.rooms[room]?.number ?? '', width);
      await writePicture(`plans/${layout}-wardrobe-${index + 1}.svg`, drawing);
    }
  }
}

async function withWorkbookFacts(layout: string, plan: FloorPlan): Promise<Home> {
  const roomRows = await readSheet<'layout' | 'room' | 'type' | 'numbers'>('rooms');
  const slots = await readSheet<'layout' | 'room' | 'group' | 'quantity'>('quantities');
  const quantity = (room: string, group: string): number =>
    Number(
      slots.find((slot) => slot.layout === layout && slot.room === room && slot.group === group)
        ?.quantity ?? 0,
    );

  const rooms: Home['rooms'] = {};
  for (const { room, type, numbers } of roomRows.filter((row) => row.layout === layout)) {
    const drawn = plan.rooms[room];
    const isWet = type === 'washing-room';
    const area = quantity(room, isWet ? 'floor-tile' : 'floor');
    if (!drawn || Math.abs(squareMetres(drawn.outline) - area) > AREA_TOLERANCE) {
      throw new Error(`The plan of ${layout} needs a room "${room}" of ${area} m².`);
    }
    rooms[room] = {
      ...drawn,
      number: numbers,
      area,
      isWet,
      switchesAndSockets: quantity(room, 'switches'),
    };
  }
  return { ...plan, rooms, worktopLength: Math.round(quantity('living', 'worktop') * 100) };
}
