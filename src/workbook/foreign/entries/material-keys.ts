import { groupBy } from '../../../domain/by-code';
import { LOCALES } from '../../../domain/language';
import { cause } from '../../causes/cause';
import { codeFor } from '../../editing/new-rows';
import { codeMeant } from '../../editing/references';
import type { Cells } from '../../merging/cells';
import { withoutZeros } from '../../nearest';
import { quoted } from '../../problem';
import { code as asCode } from '../../values/codes';
import { fold } from '../words/fold';
import type { Entry } from './entry';
import type { Reading } from './reading';

export function nameOf(entry: Entry): string | undefined {
  return LOCALES.map((locale) => entry.cell(`name_${locale}`)?.text).find(Boolean);
}

/** Gives a function that finds a row's material, or the code for a new one. It refuses a doubt. */
export function materialFinder(
  { project }: Reading,
  entries: Entry[],
): (entry: Entry, category?: string) => string | undefined {
  const { materials, rows } = project;
  const codeOf = ({ material }: Cells): string => String(material);
  const listed = new Set(entries.map((entry) => entry.cell('material')?.text));
  const zeroless = groupBy([...materials.keys()], withoutZeros);
  const groupsOf = groupBy(rows.options ?? [], codeOf);
  const made = new Map<string, string>();
  const taken = new Set([...materials.keys(), ...listed]);

  function byCode(entry: Entry, written: string, namesakes: Cells[]): string | undefined {
    const isNamed = (code: string): boolean => namesakes.some((row) => row.material === code);
    const padded = zeroless
      .get(withoutZeros(written))
      ?.find(
        (code) =>
          code.length > written.length &&
          (materials.has(written) ? isNamed(code) && !isNamed(written) : !listed.has(code)),
      );
    if (padded)
      return entry.refuse(
        'material',
        cause('lost-zeros', { text: quoted(written), code: quoted(padded) }),
      );
    if (materials.has(written)) return written;
    const [product, another] = project.withProductCode(written);
    if (product && !another) return codeOf(product);
    const meant = codeMeant('materials', rows.materials ?? [], written);
    if (meant && !listed.has(meant)) return meant;
    const [namesake] = namesakes.filter((row) => !listed.has(codeOf(row)));
    if (namesake)
      entry.warn(
        'material',
        cause('namesake', { code: quoted(written), other: quoted(codeOf(namesake)) }),
      );
    return written;
  }

  function isIn(row: Cells, category: string): boolean {
    const group = codeMeant('groups', rows.groups ?? [], category);
    return (
      LOCALES.some((locale) => fold(String(row[`category_${locale}`] ?? '')) === fold(category)) ||
      (groupsOf.get(codeOf(row)) ?? []).some((option) => option.group === group)
    );
  }

  return (entry, category) => {
    const name = nameOf(entry);
    const namesakes = name ? project.named(name) : [];
    if (entry.cell('material')) {
      const written = entry.read('material', asCode);
      return written && byCode(entry, written, namesakes);
    }
    const product = entry.read('product_code', asCode);
    const withCode = product ? project.withProductCode(product) : [];
    if (product && materials.has(product)) return product;
    if (name && namesakes.length === 0 && materials.has(name)) return name;

    const all = withCode.length > 0 ? withCode : namesakes;
    const within = category ? all.filter((row) => isIn(row, category)) : [];
    // "Black" under Switches is not the black handle.
    const isElsewhere =
      withCode.length === 0 && category && codeMeant('groups', rows.groups ?? [], category);
    const found = within.length > 0 || isElsewhere ? within : all;
    if (found.length > 1) {
      const names = found
        .slice(0, 5)
        .map((row) => quoted(codeOf(row)))
        .join(', ');
      return entry.refuse(
        '',
        cause('several-meant', { text: quoted(name ?? product ?? ''), names }),
      );
    }
    if (found[0]) return codeOf(found[0]);
    if (product) return product;
    if (!name) return entry.refuse('material', cause('empty-cell'));
    const key = JSON.stringify([fold(name), category]);
    const code = made.get(key) ?? codeFor(name, (one) => taken.has(one));
    made.set(key, code);
    taken.add(code);
    return code;
  };
}
