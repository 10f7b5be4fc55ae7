import type { Preview, Rename } from '../../../contract/workbook-preview';
import { byCode, once } from '../../../domain/by-code';
import { buildPriceList, addedVatOf } from '../../../domain/catalogue/build-price-list';
import type { Apartment, Catalogue, Layout } from '../../../domain/catalogue/catalogue';
import { measuredLayout } from '../../../domain/catalogue/measured-layout';
import type { PriceList } from '../../../domain/catalogue/price-list';
import {
  packageOrDefault,
  restoreDesign,
  type RestoredDesign,
} from '../../../domain/design/choose';
import { findSlot } from '../../../domain/design/design';
import { quote } from '../../../domain/design/quote';
import type { Database } from '../../base/database/open';
import { inTurns } from '../../base/in-turns';
import { priceListOf } from '../../catalogue/price-lists';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import { acceptedIn, acceptedOfApartments } from '../../orders/accepted-lines';
import { withLocked } from '../../orders/agreed-prices';
import { ORDERS_A_TURN } from '../../orders/project-orders';
import { orderOfApartment } from '../../orders/stored-order';
import { loadPackages } from '../../packages/load-packages';
import {
  priceSpecial,
  withChosenSpecials,
  type StoredPackage,
} from '../../packages/stored-package';
import { nameKey } from '../renames';

/** The unconfirmed packages of one project that would lose a choice or get another total. */
export async function affectedPackages(
  db: Database,
  stored: StoredCatalogue,
  wanted: Catalogue,
  renames: Rename[],
): Promise<Preview['saved_packages']> {
  const inProject = db
    .selectFrom('apartment_layouts')
    .select('id')
    .where('project_id', '=', stored.project.id);
  const packages = await loadPackages(db, (row) => row('apartment_layout_id', 'in', inProject));
  if (packages.length === 0) return [];

  const users = db
    .selectFrom('users')
    .select(['id', 'email', 'role'])
    .where('company_id', '=', stored.company.id);
  const owners = new Map((await users.execute()).map((user) => [user.id as number | null, user]));
  const accepted = await acceptedOfApartments(db, stored.apartments);
  const places = new Map(
    stored.apartments.flatMap((apartment) =>
      apartment.variants.map(({ id, layout }) => [id, { apartment, layout }]),
    ),
  );
  const renamed = new Map(renames.map(({ from, to }) => [nameKey(from), nameKey(to)]));
  const apartments = new Map(wanted.apartments.map((one) => [apartmentKey(one), one]));
  const layouts = new Map(wanted.layouts.map((layout) => [layout.code, layout]));
  const priceListFor = once((layout: Layout) => buildPriceList(wanted, layout));

  /** Nothing if the apartment or its layout is retired. */
  function wantedPriceList(stored: Apartment, code: string): PriceList | undefined {
    const apartment = apartments.get(renamed.get(apartmentKey(stored)) ?? apartmentKey(stored));
    const layout = apartment?.layouts.includes(code) ? layouts.get(code) : undefined;
    return layout && priceListFor(measuredLayout(wanted, layout, apartment));
  }

  async function affectedAs(saved: StoredPackage): Promise<Preview['saved_packages']> {
    const place = places.get(saved.apartmentLayoutId);
    if (saved.order || !place) return [];
    const { apartment, layout } = place;
    const { email = null, role = 'customer' } = owners.get(saved.userId) ?? {};
    // A visitor's design holds nothing of the order.
    const isInsider = role !== 'customer' || apartment.buyers.includes(email ?? '');
    const order = isInsider ? await orderOfApartment(db, apartment.id) : undefined;
    const fixed = order?.apartmentLayoutId === saved.apartmentLayoutId ? order : undefined;
    const lines = isInsider ? acceptedIn(accepted.get(apartment.id), saved.apartmentLayoutId) : [];
    const under = (catalogue: Catalogue, whole: PriceList): ReturnType<typeof restored> =>
      restored(saved, catalogue, withLocked(whole, { catalogue, apartment }, fixed, lines));

    const priceList = wantedPriceList(apartment, layout.code);
    const before = under(stored, priceListOf({ catalogue: stored, layout }));
    const after = priceList && under(wanted, priceList);
    const lost = (after?.lost ?? []).filter((choice) => !findSlot(before.lost, choice));
    if (lost.length === 0 && after?.cents === before.cents) return [];

    return [
      {
        id: saved.id,
        name:
          saved.name === null
            ? byCode(stored.packages, before.design.package).name
            : { en: saved.name },
        owner: email ?? '',
        building: apartment.building,
        apartment: apartment.number,
        lost: lost.map((choice) => ({
          room: byCode(layout.rooms, choice.room).name,
          group: byCode(stored.groups, choice.group).name,
          material:
            saved.specials.find(({ id }) => id === choice.special?.id)?.label ??
            byCode(stored.materials, choice.material).name,
        })),
        before_cents: before.cents,
        after_cents: after?.cents ?? null,
      },
    ];
  }

  const affected = [];
  for await (const turn of inTurns(packages, ORDERS_A_TURN)) {
    for (const saved of turn) affected.push(...(await affectedAs(saved)));
  }
  return affected;
}

function apartmentKey({ building, number }: Apartment): string {
  return nameKey({ building, apartment: number });
}

function restored(
  saved: StoredPackage,
  catalogue: Catalogue,
  priceList: PriceList,
): RestoredDesign & { cents: number } {
  const start = packageOrDefault(catalogue.packages, saved.design.package);
  const specials = saved.specials.map((special) => priceSpecial(special, addedVatOf(catalogue)));
  const result = restoreDesign(
    priceList,
    start.code,
    withChosenSpecials(saved.design.choices, specials),
  );
  return { ...result, cents: quote(priceList, result.design).total_cents };
}
