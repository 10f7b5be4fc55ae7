import type { Database } from '../base/database/open';

export type RoomNames = Map<string, string>;

/** Staff's renames by room code. A later user's wins, and any user's over one for everyone. */
export async function roomNamesOf(
  db: Database,
  apartmentLayoutId: number,
  ...userIds: (number | undefined)[]
): Promise<RoomNames> {
  const rows = await db
    .selectFrom('room_names')
    .select(['room', 'name', 'user_id'])
    .where('apartment_layout_id', '=', apartmentLayoutId)
    .execute();
  const inTurn = [null, ...userIds].flatMap((id) => rows.filter(({ user_id }) => user_id === id));
  return new Map(inTurn.map(({ room, name }) => [room, name]));
}
