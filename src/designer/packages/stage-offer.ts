import type { HeldPackage, Holdings, Standing } from '../../contract/saved-packages';
import { defaultPackage, restoreDesign, startDesign } from '../../domain/design/choose';
import { differingChoices, findSlot, slotFinder, type Design } from '../../domain/design/design';
import { describeLines, type Line } from '../../domain/design/lines';
import { sumCents, type Cents } from '../../domain/money';
import { withAgreed } from '../../domain/order/agreed';
import { stagesToConfirm } from '../../domain/order/due-stage';
import { linesToSet, offStandard } from '../../domain/order/stages';
import type { Work } from '../state';
import { lockedLines, wholeOf } from './held-layout';
import { linesOf } from './lines';

type Stage = Standing['stages'][number];

/** What confirming up to one stage would agree. */
export interface StageOffer {
  /** The open ones that it takes along, and itself last. */
  stages: Stage[];
  /** Those that stay open. */
  later: Stage[];
  /** Only those that it sets, hidden ones too. */
  lines: Line[];
  amountCents: Cents;
  /** The order's, with these lines. */
  totalCents: Cents;
}

export interface MovedLine {
  before: Line;
  after: Line;
}

/** A project that lists no stages has one without a code. */
export function hasStages({ stages }: Standing): boolean {
  return stages.some(({ code }) => code !== '');
}

/** Staff are confirming on a buyer's behalf, so no deadline stops them. */
export function isForBuyer({ client, standing }: Holdings): boolean {
  return client !== null || standing.from_paper;
}

export function stageOffer(work: Work, { standing }: Holdings, code?: string): StageOffer {
  const { order } = work.layout;
  const stages = stagesToConfirm(standing.stages, code);
  const later = standing.stages.filter((stage) => stage.is_open && !stages.includes(stage));
  const lines = linesToSet(linesOf(work), order?.lines ?? [], later);
  const amountCents = sumCents(lines.map(({ cents }) => cents));
  return { stages, later, lines, amountCents, totalCents: (order?.total_cents ?? 0) + amountCents };
}

/** Where the offer's rules move the standard of later stages: what is due even if nothing is chosen. */
export function forcedBy(work: Work, { lines, later }: StageOffer): MovedLine[] {
  const { priceList } = work.layout;
  const agreed = { lines: [...lockedLines(work.layout), ...lines], totalCents: 0 };
  const afterwards = withAgreed(wholeOf(priceList), agreed, groupsIn(later));
  const open = ({ choices, ...design }: Design): Design => ({
    ...design,
    choices: choices.filter((choice) => !afterwards.agreed?.lineIn(choice)),
  });
  const standard = standardOf(work);
  return movedLines(
    work,
    open(startDesign(priceList, standard)),
    open(startDesign(afterwards, standard)),
  );
}

/**
 * A buyer can take an overdue stage along only as the standard. This is the design with the
 * standard there, or nothing if it holds that already.
 */
export function withStandardInOverdue(
  work: Work,
  { stages }: StageOffer,
  holdings: Holdings,
): Design | undefined {
  const { design, layout } = work;
  const groups = groupsIn(stages.filter(({ is_overdue }) => is_overdue && !isForBuyer(holdings)));
  const off = (one: Design): Design['choices'] =>
    offStandard(layout.priceList, one, standardOf(work), groups);
  if (off(design).length === 0) return undefined;

  const standardIn = slotFinder(startDesign(layout.priceList, standardOf(work)).choices);
  const wanted = design.choices.map(
    (choice) => (groups.includes(choice.group) && standardIn(choice)) || choice,
  );
  const taken = restoreDesign(layout.priceList, design.package, wanted).design;
  // Hidden slots go by the package, so only the standard one gives the standard in them.
  return off(taken).length === 0
    ? taken
    : restoreDesign(layout.priceList, standardOf(work), wanted).design;
}

/** The differences that a buyer would notice: a hidden slot counts only by its price. */
export function movedLines({ layout, saved }: Work, from: Design, to: Design): MovedLine[] {
  const describe = (design: Design): Line[] => describeLines(layout, design, saved?.specials ?? []);
  const earlier = describe(from);
  return describe({ ...to, choices: differingChoices(to.choices, from.choices) })
    .map((after) => ({ after, before: findSlot(earlier, after) as Line }))
    .filter(({ before, after }) =>
      after.hidden
        ? before.cents !== after.cents || after.onRequest
        : before.count + after.count > 0,
    );
}

/** A co-buyer's newest draft for the apartment, if it was saved after the open package. */
export function newerDraft(
  { saved, layout }: Work,
  { packages, in_other_variants, order }: Holdings,
): HeldPackage | undefined {
  const here = packages.map((one) => ({ ...one, apartment_layout_id: layout.id }));
  return [...here, ...(order ? [] : in_other_variants)]
    .filter(({ co_buyer, saved_at }) => co_buyer && saved_at > (saved?.saved_at ?? ''))
    .toSorted((a, b) => b.saved_at.localeCompare(a.saved_at))[0];
}

function standardOf({ layout }: Work): string {
  return layout.priceList.includedPackage ?? defaultPackage(layout.packages).code;
}

function groupsIn(stages: Stage[]): string[] {
  return stages.flatMap(({ groups }) => groups);
}
