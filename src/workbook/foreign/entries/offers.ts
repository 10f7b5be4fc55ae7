import { groupBy } from '../../../domain/by-code';
import { cause } from '../../causes/cause';
import { completeRow } from '../../editing/new-rows';
import { codeMeant } from '../../editing/references';
import { byKey, type Cells } from '../../merging/cells';
import { line, listOf } from '../../values/texts';
import { CHOSEN, type Column } from '../survey/column';
import { fold } from '../words/fold';
import { PACKAGE_WORD } from '../words/price-list';
import { NO_MARK } from '../words/rows';
import type { Entry } from './entry';
import { asName, languageOf, type Reading } from './reading';

type Offer = (
  entry: Entry,
  material: string,
  category: string | undefined,
  surcharge: unknown,
) => void;

/** Gives a function that says what a row means for the options. */
export function offerer(reading: Reading): Offer {
  const { project, statements, mapping, makesMissing } = reading;
  const { rows } = project;
  const optionsOf = groupBy(rows.options ?? [], ({ material }) => String(material));

  const setSurcharge: Offer = (entry, material, category, surcharge) => {
    const column = entry.column('additional_price');
    if (!column || (!makesMissing && column.rank < CHOSEN)) return;
    const all = optionsOf.get(material) ?? [];
    const meant = category && codeMeant('groups', rows.groups ?? [], category);
    const own = all.filter(({ group }) => group === meant);
    for (const { group } of own.length > 0 ? own : all)
      statements.add('options', { group, material, additional_price: surcharge }, entry);
  };
  return mapping.offers ? offerAll(reading) : setSurcharge;
}

function packageNameOf({ labels, name }: Column): string {
  const lowest = labels.at(-1) ?? name;
  return asName(
    lowest
      .replace(PACKAGE_WORD, '')
      .replace(/["„“”«»]/g, '')
      .trim() || lowest,
  );
}

function offerAll({ project, statements }: Reading): Offer {
  const { rows, settings } = project;
  const options = byKey('options', rows.options);
  const all = { groups: [...(rows.groups ?? [])], packages: [...(rows.packages ?? [])] };
  const codes = new Map<string, string>();
  const newGroups = new Map<string, Cells>();

  function codeOf(table: 'groups' | 'packages', name: string, entry: Entry): string {
    const key = `${table} ${fold(name)}`;
    const known = codes.get(key) ?? codeMeant(table, rows[table] ?? [], name);
    if (known) return known;
    const row = completeRow(
      table,
      { [`name_${languageOf(entry, project, name)}`]: name },
      all[table],
    );
    all[table].push(row);
    const code = String(row.group ?? row.package);
    codes.set(key, code);
    const said = statements.add(table, row, entry);
    // Optional until the included package is seen to tick something in it.
    if (table === 'groups') newGroups.set(code, said);
    return code;
  }

  const ticked = new Set<string>();
  return (entry, material, category, surcharge) => {
    if (!category) return entry.warn('', cause('no-heading'));
    const group = codeOf('groups', category, entry);
    const marks = entry.list.columns
      .filter(({ role }) => role === 'package')
      .map((column) => ({
        code: codeOf('packages', packageNameOf(column), entry),
        isTicked: !NO_MARK.test(entry.cell(column)?.text ?? '-'),
      }));
    const named = (entry.read('packages', listOf(line, /[|\n,;/]/)) ?? []).map((name) =>
      codeOf('packages', name, entry),
    );
    const held = (options.get(JSON.stringify([group, material]))?.packages ?? []) as string[];
    const wanted = [...named, ...marks.filter(({ isTicked }) => isTicked).map(({ code }) => code)];
    const isSpokenOf = (code: string): boolean =>
      Boolean(entry.column('packages')) || marks.some((one) => one.code === code);
    const packages = [
      ...new Set([...held.filter((code) => !isSpokenOf(code) || wanted.includes(code)), ...wanted]),
    ];
    const values = {
      ...{ group, material },
      ...((marks.length > 0 || entry.column('packages')) && { packages }),
      ...(entry.column('additional_price') && { additional_price: surcharge }),
    };
    statements.add('options', values, entry);

    const included = String(settings.included_package);
    if (packages.includes(included)) ticked.add(group);
    const made = newGroups.get(group);
    if (made && ticked.has(group)) delete made.optional;
    else if (made && marks.some(({ code }) => code === included)) made.optional = true;
  };
}
