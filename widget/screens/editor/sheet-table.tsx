import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { ImagePlus, Pencil, Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import {
  listOf,
  problemAt,
  problemsIn,
  textOf,
  type Row,
} from '../../../src/designer/editor/draft';
import { groupBy, once } from '../../../src/domain/by-code';
import type { Edit, EditedSheet, TypedCells } from '../../../src/domain/catalogue/edits';
import { useDesignerState } from '../../app/context';
import { SelectField } from '../../kit/select-field';
import { SearchField } from '../office/search-field';
import { useEditor } from './editor-context';
import * as styles from './editor.css';
import type { Cell } from './grid/cell';
import { Grid, type Column, type Spot } from './grid/grid';
import { SHEET_FIELDS } from './sheet-fields';
import { SheetHeader, useAddRow } from './sheet-header';
import { ShownRowsActions } from './shown-rows-actions';
import { useSheetWords } from './sheet-words';
import { isTicked, languageOf, shownText, typedText, useFields, type Field } from './use-fields';
import { useListing, type View } from './use-listing';

/** With `item`, the column is a tick for that one item of its field's list. */
type TableField = Field & { item?: string };

const NO_ROW: Row = { index: -1, cells: {} };

function useTableFields(sheet: EditedSheet): TableField[] {
  const { draft } = useEditor();
  const { locale } = useDesignerState();
  const { table } = SHEET_FIELDS[sheet];
  const { columns, rows } = draft.sheets[sheet];
  const measures =
    sheet === 'roombook'
      ? columns.map(({ name }) => name).filter((name) => !table.includes(name))
      : [];
  const all = useFields(sheet)([...table, ...measures]);

  // One language stands where the field does, and the others at the end.
  const mainOf = (base: string): Field | undefined => {
    const own = all.filter((field) => field.base === base);
    const filled = own.filter(({ name }) => rows.some(({ cells }) => cells[name]));
    return filled.find((field) => languageOf(field) === locale) ?? filled[0] ?? own[0];
  };
  const main = [...table, ...measures].flatMap((base) => mainOf(base) ?? []);
  return [...main, ...all.filter((field) => !main.includes(field))].flatMap<TableField>((field) =>
    field.name === 'packages'
      ? [...(field.labels ?? [])].map(([item, label]) => ({ ...field, item, label }))
      : field,
  );
}

function widthOf({ type, base, item, labels }: TableField): number {
  if (item !== undefined || type === 'yes-no') return 124;
  if (type === 'file' || ['unit', 'floor', 'building', 'apartment'].includes(base)) return 96;
  if (type === 'decimal' || type === 'date' || base === 'status') return 124;
  return base === 'name' || base === 'buyers' ? 224 : labels ? 184 : 144;
}

export function SheetTable({ sheet }: { sheet: EditedSheet }): ReactNode {
  const { t } = useLingui();
  const { draft, drafting, show } = useEditor();
  const { locale } = useDesignerState();
  const isShifting = useStore(drafting.$saving).shifting.includes(sheet);
  const words = useSheetWords()[sheet];
  const [view, setView] = useState<View>({ search: '', only: '' });
  const { rows } = draft.sheets[sheet];
  const { filter } = SHEET_FIELDS[sheet];
  const fields = useTableFields(sheet);
  const listed = useListing({ rows, shifts: draft.shifts }, fields, view, filter);
  const filterField = fields.find(({ name }) => name === filter);
  const preset: TypedCells = filter && view.only ? { [filter]: view.only } : {};
  const addRow = useAddRow(sheet, preset);
  const rowAt = (place: number): Row => rows[listed[place] ?? -1] ?? NO_ROW;

  function cellAt({ row: place, column }: Spot): Cell {
    const [row, field] = [rowAt(place), fields[column - 1]];
    if (!field) {
      if (row === NO_ROW) return { text: words.add ?? '', icon: Plus };
      const problem = problemsIn(draft, sheet, row)[0]?.message;
      return { text: t`Open`, icon: Pencil, problem, isChanged: row.is_new };
    }
    const { name, type, item, labels } = field;
    const state = {
      problem: problemAt(draft, sheet, row, name),
      isChanged: row.changed?.includes(name),
    };
    if (item !== undefined) return { ...state, text: '', tick: listOf(row, name).includes(item) };
    if (type === 'yes-no') return { ...state, text: '', tick: isTicked(row, field) };
    if (type === 'file') {
      const picture = row.pictures?.[name]?.[0];
      if (picture) return { ...state, text: field.label, picture };
      return row === NO_ROW ? { text: '' } : { ...state, text: t`Add a picture`, icon: ImagePlus };
    }
    const typed = typedText(row, field, locale);
    if (name === 'unit_price' && row.cells.on_request && !typed)
      return { ...state, text: t`On request`, typed, isFaint: true };
    if (!labels) return { ...state, text: shownText(row, field), typed };
    const text = shownText(row, field);
    return { ...state, text, typed: type === 'list' ? typed : text, suggestions: labels.values() };
  }

  function cellsFor(row: Row, entries: { column: number; text: string }[]): TypedCells {
    const cells: TypedCells = {};
    for (const { column, text } of entries) {
      const { name, item, labels } = fields[column - 1] as TableField;
      if (item === undefined) {
        cells[name] = (labels && codesByLabel(labels).get(text.trim())) ?? text;
        continue;
      }
      const others = (cells[name]?.split('|') ?? listOf(row, name)).filter((one) => one !== item);
      cells[name] = [
        ...others,
        ...(/^\s*(0|-|no?|ei|nein|нет|false)?\s*$/i.test(text) ? [] : [item]),
      ].join('|');
    }
    return cells;
  }

  function type(entries: (Spot & { text: string })[]): void {
    const edits = [...groupBy(entries, ({ row }) => String(row))].flatMap<Edit>(([place, own]) => {
      const row = rowAt(Number(place));
      const cells = cellsFor(row, own);
      if (row !== NO_ROW) return { kind: 'set', sheet, row: row.index, cells };
      return own.some(({ text }) => text.trim())
        ? { kind: 'add', sheet, cells: { ...preset, ...cells } }
        : [];
    });
    void drafting.edit(edits);
  }

  function sortBy(column: number): void {
    const name = fields[column - 1]?.name;
    const isSame = view.sort?.column === name;
    const sort =
      name && !(isSame && view.sort?.isDescending)
        ? { column: name, isDescending: isSame }
        : undefined;
    setView({ ...view, sort });
  }

  const columns: Column[] = [
    { label: t`Open`, width: 44, isFixed: true, isOpener: true },
    ...fields.map((field): Column => ({
      label: field.label,
      width: widthOf(field),
      isFigure: field.type === 'decimal',
      isFixed: field.type === 'file',
      sorted:
        view.sort?.column === field.name && field.item === undefined
          ? view.sort.isDescending
            ? 'descending'
            : 'ascending'
          : undefined,
    })),
  ];
  const values = filter ? [...new Set(rows.map((row) => textOf(row, filter)))].filter(Boolean) : [];
  return (
    <>
      <SheetHeader sheet={sheet} preset={preset} seller={view.only} />
      {rows.length > 0 && (
        <div className={styles.filters}>
          <SearchField
            label={t`Search`}
            placeholder={t`Any word or code`}
            value={view.search}
            onChange={(search) => setView({ ...view, search })}
          />
          {filterField && (values.length > 1 || view.only) && (
            <SelectField
              label={filterField.label}
              value={view.only}
              options={[
                { value: '', label: t`All` },
                ...values.map((value) => ({
                  value,
                  label: filterField.labels?.get(value) ?? value,
                })),
              ]}
              onChange={(only) => setView({ ...view, only })}
            />
          )}
          <ShownRowsActions sheet={sheet} shown={listed} />
        </div>
      )}
      <Grid
        label={words.title}
        columns={columns}
        rowCount={listed.length + 1}
        cellAt={cellAt}
        isLocked={isShifting}
        onType={type}
        onTick={(spot) => type([{ ...spot, text: cellAt(spot).tick ? 'no' : 'yes' }])}
        onOpen={(place) =>
          rowAt(place) === NO_ROW ? void addRow() : show(sheet, rowAt(place).index)
        }
        onSort={sortBy}
      />
    </>
  );
}

const codesByLabel = once(
  (labels: Map<string, string>) =>
    new Map([...labels].flatMap(([code, label]) => (labels.has(label) ? [] : [[label, code]]))),
);
