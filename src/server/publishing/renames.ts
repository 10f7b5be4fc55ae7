import type { Rename } from '../../contract/workbook-preview';
import { codesOf, tablesIn, type Cells, type Rows } from '../../workbook/merging/cells';
import type { Database } from '../base/database/open';
import { rowKey } from './sync-rows';

type Name = Rename['from'];

export function nameKey({ building, apartment }: Name | Cells): string {
  return rowKey(String(building), String(apartment));
}

export function nameOf(row: Cells): Name {
  const [building = '', apartment = ''] = codesOf('apartments', row);
  return { building, apartment };
}

/** Those that lead from a name which the sender has given up to one which is free. */
export function possibleRenames(asked: Rename[], today: Rows, sent: Rows): Rename[] {
  if (asked.length === 0) return [];
  const namesIn = (rows: Rows): Set<string> => new Set(rows.apartments?.map(nameKey));
  const [old, wanted] = [namesIn(today), namesIn(sent)];
  const [froms, tos] = [asked.map(({ from }) => nameKey(from)), asked.map(({ to }) => nameKey(to))];
  const possible = asked.filter((_, index) => {
    const [from = '', to = ''] = [froms[index], tos[index]];
    if (from === to || froms.indexOf(from) !== index || tos.indexOf(to) !== index) return false;
    const isGivenUp = old.has(from) && (!wanted.has(from) || tos.includes(from));
    return isGivenUp && (!old.has(to) || froms.includes(to));
  });
  // One that is left out may have been making room for another.
  return possible.length === asked.length ? possible : possibleRenames(possible, today, sent);
}

/** On every sheet that names an apartment. */
export function withRenames(rows: Rows, renames: Rename[]): Rows {
  if (renames.length === 0) return rows;
  const names = new Map(renames.map(({ from, to }) => [nameKey(from), to]));
  const renamed = (row: Cells): Cells => ({ ...row, ...names.get(nameKey(row)) });
  return Object.fromEntries(tablesIn(rows).map((table) => [table, rows[table]?.map(renamed)]));
}

/** From today's names to those before these versions, which come oldest first. */
export function undoneRenames(versions: Rename[][], today: Rows): Rename[] {
  let undone: Rename[] = [];
  for (const renames of versions) {
    const earlier = new Map(undone.map(({ from, to }) => [nameKey(from), to]));
    const moved = new Set(renames.map(({ from }) => nameKey(from)));
    undone = [
      ...undone.filter(({ from }) => !moved.has(nameKey(from))),
      ...renames.map(({ from, to }) => ({ from: to, to: earlier.get(nameKey(from)) ?? from })),
    ];
  }
  // An apartment that has been given one of the old names since makes way, and is retired.
  const [names, moving] = [
    new Set(today.apartments?.map(nameKey)),
    undone.map(({ from }) => nameKey(from)),
  ];
  const inTheWay = undone.filter(
    ({ to }) => names.has(nameKey(to)) && !moving.includes(nameKey(to)),
  );
  return [
    ...undone,
    ...inTheWay.map(({ to }) => ({ from: to, to: { ...to, apartment: `${to.apartment} (2)` } })),
  ];
}

/** Gives the apartments' rows their new keys, so that ids stay, and with them orders and links. */
export async function storeRenames(
  transaction: Database,
  projectId: number,
  renames: Rename[],
): Promise<void> {
  const idOf = async (name: Name): Promise<number | undefined> => {
    const key = { project_id: projectId, key: nameKey(name) };
    const row = transaction.selectFrom('apartments').select('id');
    return (await row.where((all) => all.and(key)).executeTakeFirst())?.id;
  };

  async function rekey(id: number, codes: string[]): Promise<void> {
    const apartment = transaction.updateTable('apartments').where('id', '=', id);
    await apartment.set({ key: rowKey(...codes) }).execute();
    const variants = transaction.selectFrom('apartment_layouts').select(['id', 'key']);
    for (const variant of await variants.where('apartment_id', '=', id).execute()) {
      const layout = (JSON.parse(variant.key) as string[]).slice(-1);
      await transaction
        .updateTable('apartment_layouts')
        .set({ key: rowKey(...codes, ...layout) })
        .where('id', '=', variant.id)
        .execute();
    }
  }

  const ids = [];
  for (const { from } of renames) ids.push(await idOf(from));
  // A retired apartment may hold the new name, or another that is being renamed.
  for (const { to } of renames) {
    const holder = await idOf(to);
    if (holder !== undefined) await rekey(holder, [to.building, to.apartment, String(holder)]);
  }
  for (const [index, { to }] of renames.entries()) {
    await rekey(ids[index] ?? 0, [to.building, to.apartment]);
  }
}
