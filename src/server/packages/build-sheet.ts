import { vatOf } from '../../domain/catalogue/build-price-list';
import {
  SYMBOL_SETS,
  type Catalogue,
  type Project,
  type SymbolSet,
} from '../../domain/catalogue/catalogue';
import { planForPins, plansOf } from '../../domain/catalogue/plans';
import { slotFinder, type Design } from '../../domain/design/design';
import { hasPlacedPin } from '../../domain/design/pins';
import type { Text } from '../../domain/language';
import { sumCents, type Cents } from '../../domain/money';
import { withAccepted } from '../../domain/order/agreed';
import type { Order, Sheet, SheetLegend, SheetLine } from '../../domain/order/order';
import { withPinPlanOf } from '../../domain/order/pin-plan';
import { agreeingBuyerIds, lostRooms, newestLines } from '../../domain/order/revisions';
import { sayInEveryLanguage } from '../../messages/wording';
import type { Acting } from '../accounts/acting';
import type { Database } from '../base/database/open';
import { BUILT_IN_SYMBOLS } from '../catalogue/legends/built-in-symbols';
import { nameOfSet } from '../catalogue/legends/legends';
import { roomLayerKeys } from '../catalogue/room-layers';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { fittedRecipe, recipeKey } from '../pictures/recipes';
import type { PackageDesign } from './package-design';
import { roomNamesOf } from './room-names';
import { sheetLines } from './sheet-lines';

/** The agreed lines as they were frozen, and the others from today's catalogue. */
export function linesWithAgreed({
  apartmentLayout,
  design,
  order,
  accepted,
  specials,
}: Pick<
  PackageDesign,
  'apartmentLayout' | 'design' | 'order' | 'accepted' | 'specials'
>): SheetLine[] {
  const agreed = withAccepted(order?.sheet, accepted).lines;
  const agreedIn = slotFinder(agreed);
  const choices = design.choices.filter((choice) => !agreedIn(choice));
  const open = sheetLines(apartmentLayout, { ...design, choices }, specials);
  return newestLines([...agreed, ...open], apartmentLayout.layout.slots);
}

/** A confirmed package's sheet is its order's instead. */
export async function buildSheet({ db, user }: Acting, designed: PackageDesign): Promise<Sheet> {
  const { source, apartmentLayout, design, order, name } = designed;
  const lines = linesWithAgreed(designed);
  const sum = (all: SheetLine[]): Cents => sumCents(all.map(({ cents }) => cents));
  const feeCents = order ? order.sheet.totalCents - sum(order.sheet.lines) : 0;
  const around = await sheetAround(db, apartmentLayout, {
    ...{ design, lines, order, userId: source.saved?.userId ?? user.id },
    packageName: name === null ? source.start.name : { et: name },
  });
  return withPinPlanOf(order?.sheet, { ...around, lines, totalCents: sum(lines) + feeCents });
}

interface Pictured {
  /** What the rooms' pictures show. */
  design: Design;
  lines: SheetLine[];
  packageName: Text;
  /** The rooms keep the names given for its buyers, unless this user has others. */
  order?: Order;
  userId?: number;
}

/** All that a sheet takes from today's catalogue besides its lines. */
export async function sheetAround(
  db: Database,
  apartmentLayout: ApartmentLayout,
  { design, lines, packageName, order, userId }: Pictured,
): Promise<Omit<Sheet, 'lines' | 'totalCents'>> {
  const { catalogue, apartment, layout } = apartmentLayout;
  const { company, project, packages } = catalogue;
  const roomNames = await roomNamesOf(db, apartmentLayout.id, ...agreeingBuyerIds(order), userId);
  const all = plansOf(layout);
  // Pins mean nothing without their plan, so it is printed whatever the project's setting.
  const pinned = hasPlacedPin(lines) ? planForPins(all) : undefined;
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
    packageName,
    includedPackageName:
      packages.find(({ code }) => code === project.includedPackage)?.name ?? null,
    vat: vatOf(catalogue),
    pricesWithVat: project.pricesWithVat,
    rooms: [
      ...layout.rooms.map((room) => ({
        code: room.code,
        name: roomNames.has(room.code) ? { et: roomNames.get(room.code) } : room.name,
        numbers: room.numbers,
        layers: roomLayerKeys(apartmentLayout, room, design),
      })),
      ...lostRooms(lines, layout.rooms),
    ],
    plans: plans.map(({ kind, file }) => ({
      kind,
      picture: recipeKey(fittedRecipe(file, 'plan')),
    })),
    legends: plans.length > 0 ? sheetLegends(catalogue) : [],
  };
}

function sheetLegends({ project, symbols }: Catalogue): SheetLegend[] {
  return SYMBOL_SETS.filter((set) => isShown(project, set)).map((set) => {
    const own = symbols
      .filter((symbol) => symbol.set === set)
      .map(({ name, color, icon }) => ({
        name,
        color,
        picture: icon && recipeKey(fittedRecipe(icon, 'icon')),
      }));
    const builtIn = BUILT_IN_SYMBOLS.filter((symbol) => symbol.set === set).map(
      ({ name, color, svg }) => ({ name: sayInEveryLanguage(name), color, svg }),
    );
    return { set, name: nameOfSet(set), items: own.length > 0 ? own : builtIn };
  });
}

function isShown({ showPlanColors, showSymbols }: Project, set: SymbolSet): boolean {
  if (set === 'floor-finishes' || set === 'markings') return true;
  return set === 'colors' ? showPlanColors : showSymbols;
}
