import type { BodyOf } from '../../contract/endpoints';
import { termsDigest } from '../../documents/terms/terms';
import { lacksName } from '../../domain/account';
import { visibleDesign } from '../../domain/design/choose';
import { whyUnorderable } from '../../domain/design/lines';
import { digestOf } from '../../domain/order/digest';
import type { Sheet } from '../../domain/order/order';
import { changePackages, type Acting } from '../accounts/acting';
import { recordAction } from '../accounts/record-help';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { priceListOf } from '../catalogue/price-lists';
import type { CatalogueContext } from '../context';
import { orderView } from '../orders/order-view';
import { standingIn } from '../orders/standings';
import { storeOrder } from '../orders/store-order';
import type { StoredOrder } from '../orders/stored-order';
import { buildSheet } from '../packages/build-sheet';
import { findPackage, requireOwner, type FoundPackage } from '../packages/find-package';
import { designOf, type PackageDesign } from '../packages/package-design';
import {
  holdsContent,
  markConfirmed,
  onDashboard,
  putOnDashboard,
  updatePackage,
} from '../packages/store-package';
import type { StoredPackage } from '../packages/stored-package';
import { pictureAddresses } from '../pictures/addresses';

type Confirmation = BodyOf<'confirmPackage'>;

export function answerConfirm(answer: Answer, context: CatalogueContext): void {
  answer('confirmPackage', ({ query, body, caller, serverOrigin }) =>
    changePackages(context, caller, query.user_id ?? body.user_id, async (acting) => {
      const found = await findPackage(acting, body.package_id, body.apartment_layout_id);
      if (found.placement.apartment.id !== body.apartment_id) {
        throw new ApiError('content-not-found');
      }
      const saved = found.saved ?? (await onDashboard(acting, found));
      const { id, order } =
        saved?.order && isRepeated(acting, found, saved.order, body)
          ? { id: saved.id, order: saved.order }
          : await confirm(acting, { ...found, saved }, body);
      return { data: { package_id: id, order: orderView(order, pictureAddresses(serverOrigin)) } };
    }),
  );
}

/** A second try must not pass for a success if it expects something else than was ordered. */
function isRepeated(
  { user }: Acting,
  found: FoundPackage,
  { record }: StoredOrder,
  body: Confirmation,
): boolean {
  return record.buyer.id === user.id && isExpected(found, record.sheet, body);
}

function isExpected(
  { placement }: FoundPackage,
  { lines, vat, totalCents, project }: Sheet,
  { expected_total_cents = totalCents, expected_digest }: Confirmation,
): boolean {
  const digest = digestOf({
    lines,
    vat,
    note: project.orderNote,
    termsDigest: termsDigest(placement.catalogue.company),
  });
  return expected_total_cents === totalCents && (expected_digest ?? digest) === digest;
}

async function confirm(
  acting: Acting,
  found: FoundPackage,
  body: Confirmation,
): Promise<{ id: number; order: StoredOrder }> {
  const { placement } = found;
  const { obstacle } = await standingIn(acting, placement);
  if (obstacle) throw new ApiError(obstacle);
  if (found.saved) requireOwner(acting, found.saved);
  // Staff know whom they act for, and the order then names the buyer by their address.
  if (lacksName(acting.user) && !acting.isHelped) throw new ApiError('name-missing');

  const designed = designOf(found);
  const sheet = await buildSheet(acting, designed);
  if (!wasSeen(designed, sheet, body)) throw new ApiError('changed-meanwhile');
  const unorderable = whyUnorderable(sheet.lines);
  if (unorderable) throw new ApiError(unorderable);

  const { id, name } = await saveAsConfirmed(acting, designed);
  const order = await storeOrder(acting, placement, sheet, body.selected_locale);
  await markConfirmed(acting.db, id, order.id);
  const details = { package_id: id, name, order_id: order.id, total_cents: sheet.totalCents };
  await recordAction(acting, placement, 'confirm', details);
  return { id, order };
}

function wasSeen({ source, lost }: PackageDesign, sheet: Sheet, body: Confirmation): boolean {
  if (!isExpected(source, sheet, body)) return false;
  if (body.expected_digest !== undefined) return true;
  const { saved, start } = source;
  // Without a digest nothing shows that the buyer has seen what took their choices' place.
  const isPackageGone = saved?.name === null && saved.design.package !== start.code;
  return lost.length === 0 && !isPackageGone;
}

/** Leaves the package holding what is ordered, which its copies then start from. */
async function saveAsConfirmed(
  acting: Acting,
  { source, apartmentLayout, design }: PackageDesign,
): Promise<StoredPackage> {
  const { saved } = source;
  if (!saved) return putOnDashboard(acting, source);
  if (saved.name === null) return saved;
  const content = { name: saved.name, design: visibleDesign(priceListOf(apartmentLayout), design) };
  return holdsContent(saved, content) ? saved : updatePackage(acting.db, saved, content);
}
