import type { LineView, OrderView } from '../../contract/saved-packages';
import { byCode } from '../../domain/by-code';
import { planForPins } from '../../domain/catalogue/plans';
import { slotFinder } from '../../domain/design/design';
import { roomLayers } from '../../domain/design/overlays';
import { totalOf } from '../design/totals';
import { shownOrder } from '../design/unsaved';
import type { Work } from '../state';
import { lockedLines } from './held-layout';
import { linesOf } from './lines';

export type Summary = Pick<
  OrderView,
  'rooms' | 'lines' | 'total_cents' | 'vat' | 'included_package' | 'pin_plan' | 'revisions'
>;

/** The frozen order of a confirmed package, and otherwise the design at today's prices. */
export function summaryOf(work: Work): Summary {
  const order = shownOrder(work);
  if (order) return order;

  const { layout, design } = work;
  const { includedPackage } = layout.priceList;
  const agreedIn = slotFinder(lockedLines(layout));
  const lines = linesOf(work).map((line): LineView => {
    const frozen = agreedIn(line);
    if (frozen) return frozen;
    const material = line.special ? undefined : byCode(layout.materials, line.material);
    return { ...line, color: material?.color ?? null, swatch: material?.swatch ?? null };
  });
  return {
    rooms: layout.rooms.map((room) => ({ ...room, layers: roomLayers(room, design) })),
    lines,
    revisions: layout.order?.revisions ?? [],
    pin_plan: planForPins(layout.plans)?.picture ?? null,
    total_cents: totalOf(work),
    vat: layout.project.vat,
    included_package:
      includedPackage === null ? null : byCode(layout.packages, includedPackage).name,
  };
}
