import { firstOf, once } from '../by-code';
import type { Apartment, CalendarDate, Catalogue } from '../catalogue/catalogue';
import type { PriceList } from '../catalogue/price-list';
import { stagePositions } from '../catalogue/stages';
import { startDesign } from '../design/choose';
import { isSameChoice, piecesOf, slotFinder, type Choice, type Design } from '../design/design';
import type { Line } from '../design/lines';
import type { Text } from '../language';

/** A set of groups with one deadline, as it is for one apartment. */
export interface ApartmentStage {
  /** Empty for the one stage of a project that lists none. */
  code: string;
  name: Text;
  groups: string[];
  deadline?: CalendarDate;
}

type Staged = Pick<Catalogue, 'project' | 'groups' | 'rules' | 'stages' | 'deadlines'>;

const projectStages = once(({ project, groups, rules, stages }: Staged): ApartmentStage[] => {
  const listed = stages ?? [{ code: '', name: {}, deadline: undefined }];
  const positions = stagePositions(
    listed.map(({ code }) => code),
    groups,
    rules,
  );
  return listed.map(({ code, name, deadline = project.deadline }, position) => ({
    code,
    name,
    deadline,
    groups: groups.map((group) => group.code).filter((group) => positions.get(group) === position),
  }));
});

const deadlinesOf = once(({ deadlines = [] }: Staged) => {
  return new Map(
    deadlines.map((row) => [
      JSON.stringify([row.stage, row.building, row.apartment]),
      row.deadline,
    ]),
  );
});

/** In building order. A deadline is the apartment's, the building's, the stage's or the project's. */
export function stagesOf(
  catalogue: Staged,
  { building, number, deadline }: Pick<Apartment, 'building' | 'number' | 'deadline'>,
): ApartmentStage[] {
  const listed = (stage: string, apartment?: string): CalendarDate | undefined =>
    deadlinesOf(catalogue).get(JSON.stringify([stage, building, apartment]));
  return projectStages(catalogue).map((stage, position, { length }) => ({
    ...stage,
    deadline:
      (position === length - 1 ? deadline : undefined) ??
      listed(stage.code, number) ??
      listed(stage.code) ??
      stage.deadline,
  }));
}

/** Which stages a revision has agreed. After a final one nothing is open, whatever is added later. */
export interface Agreement {
  stages: readonly { code: string }[];
  isFinal: boolean;
}

export function openStages<Stage extends { code: string }>(
  stages: readonly Stage[],
  revisions: readonly Agreement[],
): Stage[] {
  if (revisions.some(({ isFinal }) => isFinal)) return [];
  const agreed = new Set(revisions.flatMap((revision) => revision.stages.map(({ code }) => code)));
  return stages.filter(({ code }) => !agreed.has(code));
}

/** What confirming a stage takes along. Without a code, all. Nothing if that stage is not open. */
export function stagesUpTo<Stage extends { code: string }>(
  open: readonly Stage[],
  code?: string,
): Stage[] {
  return open.slice(
    0,
    code === undefined ? undefined : open.findIndex((one) => one.code === code) + 1,
  );
}

/** The standard's choices for those open slots of these groups in which the design has another. */
export function offStandard(
  priceList: PriceList,
  design: Design,
  standardPackage: string,
  groups: readonly string[],
): Choice[] {
  const heldIn = slotFinder(design.choices);
  return startDesign(priceList, standardPackage).choices.filter((standard) => {
    const held = heldIn(standard);
    const isSame =
      isSameChoice(standard, held) || (standard.count === 0 && held && piecesOf(held) === 0);
    return groups.includes(standard.group) && !isSame;
  });
}

/** What agreeing the open stages but for the `later` ones sets, of a design's lines. */
export function linesToSet<Held extends Line>(
  lines: readonly Held[],
  agreed: readonly Line[],
  later: Parameters<typeof isIn>[0],
): Held[] {
  const agreedIn = slotFinder(agreed);
  return lines.filter((line) => !agreedIn(line) && !isIn(later, line));
}

/** Whether a line enters the order with one of these stages. */
export function isIn(
  stages: readonly Pick<ApartmentStage, 'code' | 'groups'>[],
  { group, stage }: Pick<Line, 'group' | 'stage'>,
): boolean {
  return stages.some(({ code, groups }) =>
    stage === undefined ? groups.includes(group) : stage === code,
  );
}

/** The stage in which a line is built. One whose group or stage has left the workbook is in the last. */
export function stageOf(catalogue: Staged, line: Pick<Line, 'group' | 'stage'>): string {
  const stages = projectStages(catalogue);
  return (stages.find((stage) => isIn([stage], line)) ?? firstOf(stages.slice(-1))).code;
}
