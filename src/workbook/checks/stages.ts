import { stagePositions } from '../../domain/catalogue/stages';
import { cause } from '../causes/cause';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { keyOf } from './row-index';
import { placedRules } from './rules';

export function checkStages(sheets: Sheets, findings: Findings): void {
  const codes = sheets.stages.rows.map(({ values }) => values.stage);
  if (!sheets.stages.isComplete || !codes.every((code) => code !== undefined)) return;
  checkRuleDirections(sheets, codes, findings);
  checkLastDeadlines(sheets, codes.at(-1), findings);

  const dated = sheets.stages.rows.filter(({ values }) => values.deadline);
  for (const [index, row] of dated.entries()) {
    const { stage = '', deadline = '' } = dated[index - 1]?.values ?? {};
    if (deadline <= (row.values.deadline ?? '')) continue;
    findings.warn(row.place('deadline'), cause('deadline-order', { stage: quoted(stage) }));
  }
}

/** An earlier stage is built by the time that a later one is chosen. */
function checkRuleDirections(sheets: Sheets, stages: string[], findings: Findings): void {
  const rules = placedRules(sheets);
  const { rows } = sheets.groups;
  const groups = rows.flatMap(({ values: { group, hidden = false, stage } }) =>
    group === undefined ? [] : { code: group, hidden, stage },
  );
  const positions = stagePositions(stages, groups, rules);
  // A hidden group's stage follows its sources, so their refused cells leave it unknown too.
  const unknown = new Set(
    rows.flatMap(({ values, refused }) =>
      refused.has('stage') || refused.has('hidden') ? values.group : [],
    ),
  );
  const followers = new Set(groups.flatMap((one) => (one.hidden && !one.stage ? one.code : [])));
  for (const code of unknown) {
    for (const { ifGroup, thenGroup } of rules) {
      if (ifGroup === code && followers.has(thenGroup)) unknown.add(thenGroup);
    }
  }

  for (const { ifGroup, thenGroup, place } of rules) {
    const [from = 0, to = 0] = [positions.get(ifGroup), positions.get(thenGroup)];
    if (from <= to || unknown.has(ifGroup) || unknown.has(thenGroup)) continue;
    const isUnsaid = !groups.find(({ code }) => code === ifGroup)?.stage;
    const values = {
      source: quoted(ifGroup),
      later: quoted(stages[from] ?? ''),
      target: quoted(thenGroup),
      earlier: quoted(stages[to] ?? ''),
    };
    findings.refuse(
      place,
      cause('rule-backwards', values, isUnsaid ? [cause('unsaid-stage')] : []),
    );
  }
}

/** The apartments sheet gives an apartment's deadline for the last stage too. */
function checkLastDeadlines(
  { apartments, deadlines }: Sheets,
  last: string | undefined,
  findings: Findings,
): void {
  const keyOfRow = ({ building = '', apartment = '' }): string => keyOf([building, apartment]);
  const byKey = new Map(apartments.rows.map((row) => [keyOfRow(row.values), row]));
  for (const row of deadlines.rows.filter(({ values }) => values.stage === last)) {
    const other = byKey.get(keyOfRow(row.values));
    const [own, theirs] = [row.values.deadline, other?.values.deadline];
    if (!own || !theirs || own === theirs) continue;
    const refusal = cause('two-deadlines', { row: other?.place('deadline').row });
    findings.refuse(row.place('deadline'), refusal);
  }
}
