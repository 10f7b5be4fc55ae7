import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { LayoutGrid, WandSparkles } from 'lucide';
import { useState, type ReactNode } from 'react';
import { labelsIn, problemsIn } from '../../../src/designer/editor/draft';
import { quantityMatrix, type Spot as Place } from '../../../src/designer/editor/quantity-matrix';
import { useDesignerState } from '../../app/context';
import { useUnitName } from '../../app/use-figures';
import { SelectField } from '../../kit/select-field';
import { ActionButton } from '../office/action-button';
import { Notice } from '../office/states';
import { useEditor } from './editor-context';
import * as styles from './editor.css';
import type { Cell } from './grid/cell';
import { Grid, type Spot } from './grid/grid';
import { SheetHeader } from './sheet-header';
import { shownText, typedText, useFields, type Field } from './use-fields';

export function Quantities(): ReactNode {
  const { t } = useLingui();
  const { draft, drafting } = useEditor();
  const { locale } = useDesignerState();
  const isShifting = useStore(drafting.$saving).shifting.includes('quantities');
  const unitName = useUnitName();
  const [layout, setLayout] = useState('');
  const field = useFields('quantities')(['quantity'])[0] as Field;
  const matrix = quantityMatrix(draft, layout);
  const { rooms, groups } = matrix;
  const [groupNames, roomNames] = [
    labelsIn(draft, 'groups', locale),
    labelsIn(draft, 'rooms', locale),
  ];
  const placeAt = ({ row, column }: Spot): Place => ({
    group: groups[row] ?? '',
    room: rooms[column - 1] ?? '',
  });

  function unitOf(group: string): string {
    const { options, materials } = draft.sheets;
    const material = options.rows.find(({ cells }) => cells.group === group)?.cells.material;
    const unit = materials.rows.find(({ cells }) => cells.material === material)?.cells.unit;
    return material && unit ? `, ${unitName(unit)}` : '';
  }

  function cellAt(spot: Spot): Cell {
    const place = placeAt(spot);
    if (spot.column === 0) return { text: `${groupNames.get(place.group)}${unitOf(place.group)}` };
    const rows = matrix
      .rowsAt(place)
      .toSorted((a, b) => Number(a.cells.quantity) - Number(b.cells.quantity));
    const texts = [...new Set(rows.map((row) => shownText(row, field) || '?'))];
    return {
      tick: rows.length > 0,
      text: texts.length > 1 ? `${texts[0]}–${texts.at(-1)}` : (texts[0] ?? ''),
      typed: rows[0] && texts.length === 1 ? typedText(rows[0], field, locale) : '',
      problem: rows.flatMap((row) => problemsIn(draft, 'quantities', row))[0]?.message,
      isChanged: draft.project_id !== null && rows.some((row) => row.changed ?? row.is_new),
    };
  }

  if (draft.sheets.rooms.rows.length === 0 || groups.length === 0) {
    return (
      <Notice
        icon={LayoutGrid}
        title={t`Groups and rooms come first`}
        text={t`Once the project has both, you say here what is chosen in which room.`}
      />
    );
  }
  return (
    <>
      <SheetHeader sheet="quantities">
        <SuggestRooms />
      </SheetHeader>
      <div className={styles.filters}>
        <SelectField
          label={t`Layout`}
          value={layout}
          options={[
            { value: '', label: t`All layouts at once` },
            ...[...labelsIn(draft, 'layouts', locale)].map(([value, label]) => ({ value, label })),
          ]}
          onChange={setLayout}
        />
      </div>
      <Grid
        label={t`Quantities`}
        columns={[
          { label: t`Group`, width: 168, isFixed: true },
          ...rooms.map((room) => ({
            label: roomNames.get(room) ?? room,
            width: 148,
          })),
        ]}
        rowCount={groups.length}
        cellAt={cellAt}
        isLocked={isShifting}
        onTick={(spot) => void drafting.edit(matrix.toggle(placeAt(spot)))}
        onType={(entries) => {
          const inside = entries.filter(({ row }) => row < groups.length);
          void drafting.edit(
            matrix.type(inside.map((one) => ({ ...placeAt(one), text: one.text }))),
          );
        }}
      />
    </>
  );
}

/** Offered for as long as a group is in no room, or a layout has no group. */
export function SuggestRooms({ look }: { look?: 'primary' }): ReactNode {
  const { t } = useLingui();
  const { draft, drafting, show } = useEditor();
  const { groups, rooms, quantities } = draft.sheets;
  const lacks = (all: typeof groups, column: string): boolean => {
    const placed = new Set(quantities.rows.map(({ cells }) => cells[column]));
    return all.rows.some(({ cells }) => !placed.has(cells[column]));
  };
  if (!groups.rows[0] || !rooms.rows[0] || !(lacks(groups, 'group') || lacks(rooms, 'layout')))
    return null;
  return (
    <ActionButton
      look={look}
      icon={WandSparkles}
      act={() => drafting.edit([{ kind: 'suggest-rooms' }]).then(() => show('quantities'))}
    >
      {t`Suggest rooms`}
    </ActionButton>
  );
}
