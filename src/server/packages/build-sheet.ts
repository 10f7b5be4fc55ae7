import { vatOf } from '../../domain/catalogue/build-price-list';
import { planForPins, plansOf } from '../../domain/catalogue/plans';
import { numberPins } from '../../domain/design/pin-numbers';
import { sumCents } from '../../domain/money';
import type { Sheet } from '../../domain/order/order';
import type { Acting } from '../accounts/acting';
import { roomLayerKeys } from '../catalogue/room-layers';
import { fittedRecipe, recipeKey } from '../pictures/recipes';
import type { PackageDesign } from './package-design';
import { roomNamesOf } from './room-names';
import { sheetLegends } from './sheet-legends';
import { sheetLines } from './sheet-lines';

/** From today's catalogue. A confirmed package's sheet is the one in its order's record. */
export async function buildSheet({ db, user }: Acting, designed: PackageDesign): Promise<Sheet> {
  const { source, apartmentLayout, design, specials, name } = designed;
  const { catalogue, apartment, layout } = apartmentLayout;
  const { company, project, packages } = catalogue;
  const roomNames = await roomNamesOf(db, apartmentLayout.id, source.saved?.userId ?? user.id);
  const lines = sheetLines(apartmentLayout, design, specials);
  const all = plansOf(layout);
  // Pins mean nothing without their plan, so it is printed whatever the project's setting.
  const pinned = numberPins(lines).some(({ at }) => at) ? planForPins(all) : undefined;
  const plans = all.filter((plan) => project.showPlansInPdf || plan === pinned);
  return {
    company: {
      name: company.name,
      email: company.email,
      web: company.web,
      primaryColor: company.primaryColor,
      logo: company.logo ? recipeKey(fittedRecipe(company.logo, 'logo')) : null,
    },
    project: {
      code: project.code,
      name: project.name,
      address: project.address ?? null,
      footer: project.pdfFooter,
      orderNote: project.orderNote,
    },
    apartment: { building: apartment.building, number: apartment.number },
    layout: { code: layout.code, name: layout.name },
    packageName: name === null ? source.start.name : { et: name },
    includedPackageName:
      packages.find(({ code }) => code === project.includedPackage)?.name ?? null,
    vat: vatOf(catalogue),
    pricesWithVat: project.pricesWithVat,
    rooms: layout.rooms.map((room) => ({
      code: room.code,
      name: roomNames.has(room.code) ? { et: roomNames.get(room.code) } : room.name,
      numbers: room.numbers,
      layers: roomLayerKeys(apartmentLayout, room, design),
    })),
    lines,
    totalCents: sumCents(lines.map((line) => line.cents)),
    plans: plans.map(({ kind, file }) => ({
      kind,
      picture: recipeKey(fittedRecipe(file, 'plan')),
    })),
    legends: plans.length > 0 ? sheetLegends(catalogue) : [],
  };
}
