import type { Rule } from '../../domain/catalogue/catalogue';
import { rulesInCircles } from '../../domain/catalogue/rule-order';
import { cause, joined, type Cause } from '../causes/cause';
import { quoted, type Findings, type Place } from '../problem';
import type { Sheets } from '../sheets/sheet';

type PlacedRule = Rule & { place: Place };

/** The rules whose two groups could be read. Their materials are left out. */
export function placedRules({ rules }: Sheets): PlacedRule[] {
  return rules.rows.flatMap((row) => {
    const { if_group: ifGroup, then_group: thenGroup } = row.values;
    if (ifGroup === undefined || thenGroup === undefined) return [];
    const place = row.place('then_group');
    return [{ ifGroup, thenGroup, ifMaterial: '', thenMaterials: [], place }];
  });
}

export function checkRules(sheets: Sheets, findings: Findings): void {
  const placed = placedRules(sheets);
  const circular = new Set<Rule>(rulesInCircles(placed));
  refuseCircles(
    placed.filter((rule) => circular.has(rule)),
    findings,
  );
  warnOfSharedTargets(
    placed.filter((rule) => !circular.has(rule)),
    findings,
  );
}

/** One problem for each set of groups that are tangled with each other. */
function refuseCircles(circular: PlacedRule[], findings: Findings): void {
  let left = circular;
  while (left[0]) {
    const groups = new Set([left[0].ifGroup]);
    for (const group of groups) {
      for (const rule of left) if (rule.ifGroup === group) groups.add(rule.thenGroup);
    }
    const rows = left.filter((rule) => groups.has(rule.ifGroup)).map((rule) => rule.place.row);
    const names = [...groups].map(quoted).join(', ');
    findings.refuse(
      left[0].place,
      groups.size === 1
        ? cause('self-rule', { names, rows: rowsInWords(rows) })
        : cause('rule-circle', { names, rows: rowsInWords(rows) }),
    );
    left = left.filter((rule) => !groups.has(rule.ifGroup));
  }
}

function warnOfSharedTargets(rules: PlacedRule[], findings: Findings): void {
  for (const target of new Set(rules.map((rule) => rule.thenGroup))) {
    const aimed = rules.filter((rule) => rule.thenGroup === target);
    const second = aimed.find((rule) => rule.ifGroup !== aimed[0]?.ifGroup);
    if (!second) continue;
    const sources = joined('and', [...new Set(aimed.map((rule) => quoted(rule.ifGroup)))]);
    findings.warn(
      second.place,
      cause('shared-target', {
        group: quoted(target),
        sources,
        rows: rowsInWords(aimed.map((rule) => rule.place.row)),
      }),
    );
  }
}

function rowsInWords(rows: (number | undefined)[]): Cause {
  return cause(rows.length === 1 ? 'row' : 'rows', { numbers: rows.join(', ') });
}
