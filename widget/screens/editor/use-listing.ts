import { useDeferredValue, useMemo, useState } from 'react';
import { textOf, type Row } from '../../../src/designer/editor/draft';
import { matcherFor } from '../../../src/domain/search';
import { shownText, type Field } from './use-fields';

const ALPHABET = new Intl.Collator(undefined, { numeric: true });

export interface View {
  search: string;
  /** What the filter's column must hold. Empty for all. */
  only: string;
  sort?: { column: string; isDescending: boolean };
}

/**
 * The indexes of the rows to show, in order. They are worked out when the view changes or rows
 * have moved. So a row stays where it is while it is being edited, and a new one comes last.
 */
export function useListing(
  { rows, shifts }: { rows: Row[]; shifts: number },
  fields: Field[],
  view: View,
  filter?: string,
): number[] {
  const wanted = useDeferredValue(view);
  const now = { rows, shifts, fields, view: wanted };
  const [basis, setBasis] = useState(now);
  if (basis.shifts !== shifts || basis.view !== wanted || basis.rows.length > rows.length)
    setBasis(now);

  const listed = useMemo(() => {
    const { search, only, sort } = basis.view;
    const matches = matcherFor(search);
    const named = basis.fields.filter(({ labels }) => labels);
    const wordsOf = (row: Row): string =>
      [...Object.values(row.cells), ...named.map((field) => shownText(row, field))].join('\n');
    const found = basis.rows.filter(
      (row) => (!only || textOf(row, filter ?? '') === only) && (!search || matches(wordsOf(row))),
    );
    const field = basis.fields.find(({ name }) => name === sort?.column);
    if (!field) return found.map(({ index }) => index);

    const direction = sort?.isDescending ? -1 : 1;
    const isPlain = field.type === 'decimal' || field.type === 'date';
    const compare = (one: string, other: string): number =>
      field.type === 'decimal' ? Number(one) - Number(other) : ALPHABET.compare(one, other);
    return found
      .map((row) => ({
        index: row.index,
        key: isPlain ? (row.cells[field.name] ?? '') : shownText(row, field),
      }))
      .sort((a, b) => Number(!a.key) - Number(!b.key) || direction * compare(a.key, b.key))
      .map(({ index }) => index);
  }, [basis, filter]);
  return [...listed, ...rows.slice(basis.rows.length).map(({ index }) => index)];
}
