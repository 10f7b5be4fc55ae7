import { groupBy } from '../../domain/by-code';
import type { Apartment, Layout, Room, RoomMeasures } from '../../domain/catalogue/catalogue';
import { keyOf } from '../checks/row-index';
import { measuresOf } from '../sheets/schemas';
import type { CheckedRows, Values } from '../sheets/sheet';
import { dayOf } from '../values/dates';
import { fileId, type Lookups } from './lookups';
import { unlessEmpty } from './unless-empty';

export function toLayout(row: Values<'layouts'>, rows: CheckedRows, lookups: Lookups): Layout {
  const isOwn = ({ layout }: { layout: string }): boolean => layout === row.layout;
  const layers = rows.layers.filter(isOwn);
  return {
    code: row.layout,
    name: row.name,
    plan: fileId(lookups, row.plan),
    kitchenPlan: fileId(lookups, row.kitchen_plan),
    electricalPlan: fileId(lookups, row.electrical_plan),
    wardrobePlans: row.wardrobe_plans.map((path) => fileId(lookups, path)),
    rooms: rows.rooms.filter(isOwn).map((room) => toRoom(room, layers, lookups)),
    slots: rows.quantities.filter(isOwn).map(({ layout, ...slot }) => slot),
  };
}

function toRoom(row: Values<'rooms'>, layers: Values<'layers'>[], lookups: Lookups): Room {
  return {
    code: row.room,
    name: row.name,
    type: row.type ?? undefined,
    numbers: row.numbers,
    scene: row.scene === undefined ? undefined : lookups.scenes.get(row.scene)?.code,
    image: fileId(lookups, row.image),
    layers: layers
      .filter(({ room }) => room === row.room)
      .map(({ group, material, image, layer }) => ({
        group,
        material,
        image: fileId(lookups, image),
        layer,
      })),
  };
}

export function toApartments(rows: CheckedRows, timezone: string): Apartment[] {
  const keyOfRow = (row: { building: string; apartment: string }): string =>
    keyOf([row.building, row.apartment]);
  const roomBook = groupBy(rows.roombook, keyOfRow);
  const names = measuresOf(rows.groups);
  return rows.apartments.map((row) => ({
    building: row.building,
    number: row.apartment,
    layouts: row.layouts,
    status: row.status,
    buyers: row.buyers,
    url: row.url,
    deadline: dayOf(row.deadline, timezone),
    floor: row.floor,
    buyerNames: unlessEmpty(row.buyer_names),
    phones: unlessEmpty(row.phones),
    roomBook: roomBook.get(keyOfRow(row))?.map((room) => toRoomMeasures(room, names)),
  }));
}

function toRoomMeasures(row: Values<'roombook'>, names: string[]): RoomMeasures {
  const cells = new Map(Object.entries(row));
  const measures = names.flatMap((name) => {
    const quantity = cells.get(name);
    return quantity === undefined ? [] : [[name, quantity] as const];
  });
  return { room: row.room, layout: row.layout, measures: Object.fromEntries(measures) };
}
