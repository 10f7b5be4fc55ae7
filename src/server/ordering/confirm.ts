import type { BodyOf } from '../../contract/endpoints';
import { termsDigest } from '../../documents/terms/terms';
import { lacksName } from '../../domain/account';
import { isPast } from '../../domain/dates';
import { visibleDesign } from '../../domain/design/choose';
import { slotFinder } from '../../domain/design/design';
import { whyUnorderable } from '../../domain/design/lines';
import { digestOf } from '../../domain/order/digest';
import type { OrderRecord, Sheet } from '../../domain/order/order';
import { amountOf, orderOf, presentSale } from '../../domain/order/revisions';
import {
  linesToSet,
  offStandard,
  stagesUpTo,
  type ApartmentStage,
} from '../../domain/order/stages';
import { changeInApartment, isStaffAlone, type Acting } from '../accounts/acting';
import { recordAction } from '../accounts/record-help';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { todayIn } from '../catalogue/apartments';
import type { CatalogueContext } from '../context';
import { acceptedOf } from '../orders/accepted-lines';
import { addRevision } from '../orders/add-revision';
import { groupsOf, openStagesIn } from '../orders/agreed-prices';
import { orderView } from '../orders/order-view';
import { standingIn } from '../orders/standings';
import { orderOfApartment, type StoredOrder } from '../orders/stored-order';
import { linesWithAgreed, sheetAround } from '../packages/build-sheet';
import {
  findPackage,
  requireOwner,
  standardPackage,
  type FoundPackage,
} from '../packages/find-package';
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
import { checkedStage } from './close-out';
import { designAsAgreed } from './draw-up-change';

type Confirmation = BodyOf<'confirmPackage'>;

export function answerConfirm(answer: Answer, context: CatalogueContext): void {
  answer('confirmPackage', ({ query, body, caller, serverOrigin }) =>
    changeInApartment(
      context,
      caller,
      query.user_id ?? body.user_id,
      () => body.apartment_id,
      async (acting) => {
        const named = await findPackage(acting, body.package_id, body.apartment_layout_id);
        const { catalogue, apartment } = named.placement;
        if (apartment.id !== body.apartment_id) throw new ApiError('content-not-found');
        checkedStage(catalogue, body.stage);
        const found = { ...named, saved: named.saved ?? (await onDashboard(acting, named)) };
        const earlier = await orderOfApartment(acting.db, apartment.id);
        const { id, order } =
          earlier && isRepeated(acting, found, earlier, body)
            ? { id: found.saved?.id ?? body.package_id, order: earlier }
            : await confirm(acting, found, earlier, body);
        return {
          data: { package_id: id, order: orderView(order, pictureAddresses(serverOrigin)) },
        };
      },
    ),
  );
}

/** A second try must not pass for a success if it expects something else than was ordered. */
function isRepeated(
  { user }: Acting,
  found: FoundPackage,
  order: StoredOrder,
  body: Confirmation,
): boolean {
  const sale = presentSale(order.revisions);
  const record =
    sale.find(({ stages }) => stages.some(({ code }) => code === body.stage)) ??
    sale.find(({ isFinal }) => isFinal);
  if (record?.kind !== 'confirmation' || (record.buyer ?? record.helper)?.id !== user.id)
    return false;
  if (order.apartmentLayoutId !== found.placement.id || !isExpected(found, record.sheet, body))
    return false;
  return found.saved?.order !== undefined || holdsLinesOf(found, order, record);
}

function holdsLinesOf(
  found: FoundPackage,
  { id, revisions }: StoredOrder,
  record: OrderRecord,
): boolean {
  if (!found.placement.layout) return false;
  const before = revisions.slice(0, record.number - 1);
  const accepted = record.sheet.lines.filter(({ offer }) => offer !== undefined);
  const designed = designOf(found, before[0] && orderOf(id, before), accepted);
  const lineIn = slotFinder(linesWithAgreed(designed));
  const named = (line: Sheet['lines'][number] | undefined): string =>
    JSON.stringify(line && [line.material, line.count, line.pins, line.special?.id]);
  return record.sheet.lines.every((line) => named(line) === named(lineIn(line)));
}

function isExpected(
  { placement }: FoundPackage,
  { lines, vat, totalCents, project }: Pick<Sheet, 'lines' | 'vat' | 'totalCents' | 'project'>,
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
  follows: StoredOrder | undefined,
  body: Confirmation,
): Promise<{ id: number; order: StoredOrder }> {
  const { db, user, actor } = acting;
  const { placement } = found;
  const open = openStagesIn(placement, follows);
  const stages = stagesUpTo(open, body.stage);
  const isFromPaper = body.from_paper === true && isStaffAlone(acting);
  const isHelped = acting.isHelped || isFromPaper;
  const standing = await standingIn(acting, placement);
  const obstacle = isFromPaper && (standing.from_paper || !open[0]) ? null : standing.obstacle;
  if (obstacle === 'not-buyer') throw new ApiError(obstacle);
  if (stages.length === 0) throw new ApiError('already-confirmed');
  if (obstacle) throw new ApiError(obstacle);
  if (found.saved) requireOwner(acting, found.saved);
  // Staff know whom they act for, and the order then names the buyer by their address.
  if (lacksName(user) && !isHelped) throw new ApiError('name-missing');

  const accepted = await acceptedOf(db, placement.apartment);
  if (accepted && accepted.apartmentLayoutId !== placement.id) throw new ApiError('offer-variant');
  const designed = designOf(found, follows, accepted?.lines);
  if (!isHelped) requireInTime(designed, stages);
  const { apartmentLayout, source, name } = designed;
  const later = open.slice(stages.length);
  const lines = linesToSet(linesWithAgreed(designed), follows?.sheet.lines ?? [], later);
  const amendment = { lines, replaced: [], feeCents: 0 };
  const agreed = [...(follows?.sheet.lines ?? []), ...lines];
  const isFinal = later.length === 0;
  const sheet = await sheetAround(db, apartmentLayout, {
    design: isFinal ? designed.design : designAsAgreed(apartmentLayout, agreed),
    lines: agreed,
    packageName: name === null ? source.start.name : { et: name },
    order: follows,
    userId: user.id,
  });
  if (
    !wasSeen(designed, groupsOf(stages), { ...sheet, lines, totalCents: amountOf(amendment) }, body)
  ) {
    throw new ApiError('changed-meanwhile');
  }
  const unorderable = whyUnorderable(lines);
  if (unorderable) throw new ApiError(unorderable);

  const saved = await (isFinal
    ? saveAsConfirmed(acting, designed)
    : (found.saved ?? putOnDashboard(acting, found)));
  const order = await addRevision(db, apartmentLayout, follows, {
    ...{ ...amendment, kind: 'confirmation', sheet, isFinal },
    buyer: isFromPaper ? undefined : user,
    stages: stages.map(({ code, name }) => ({ code, name })),
    // The papers are the buyer's, whichever language staff work in.
    ...(isHelped ? { helper: actor } : { locale: body.selected_locale }),
  });
  if (isFinal) await markConfirmed(db, saved.id, order.id);
  const details = {
    package_id: saved.id,
    name: saved.name,
    order_id: order.id,
    total_cents: amountOf(amendment),
  };
  await recordAction(acting, placement, 'confirm', details);
  return { id: saved.id, order };
}

/** An overdue stage can only be taken along, and only as the standard. */
function requireInTime(
  { apartmentLayout: { catalogue }, priceList, design }: PackageDesign,
  stages: ApartmentStage[],
): void {
  const overdue = stages.filter(({ deadline }) => isPast(deadline, todayIn(catalogue)));
  const { code: standard } = standardPackage(catalogue);
  const late = overdue.filter(
    (stage) =>
      stage === stages.at(-1) || offStandard(priceList, design, standard, stage.groups).length > 0,
  );
  if (late.length > 0)
    throw new ApiError('deadline-passed', late.map(({ code }) => code).join(', '));
}

function wasSeen(
  { source, lost }: PackageDesign,
  groups: string[],
  sheet: Sheet,
  body: Confirmation,
): boolean {
  if (!isExpected(source, sheet, body)) return false;
  if (body.expected_digest !== undefined) return true;
  const { saved, start, placement } = source;
  // Without a digest nothing shows that the buyer has seen what took their choices' place.
  const isPackageGone = saved?.name === null && saved.design.package !== start.code;
  const isLater = (code: string): boolean =>
    !groups.includes(code) && placement.catalogue.groups.some((group) => group.code === code);
  return lost.every(({ group }) => isLater(group)) && !isPackageGone;
}

/** Leaves the package holding what is ordered, which its copies then start from. */
async function saveAsConfirmed(
  acting: Acting,
  { source, priceList, design }: PackageDesign,
): Promise<StoredPackage> {
  const { saved } = source;
  if (!saved) return putOnDashboard(acting, source);
  if (saved.name === null) return saved;
  const content = { name: saved.name, design: visibleDesign(priceList, design) };
  return holdsContent(saved, content) ? saved : updatePackage(acting.db, saved, content);
}
