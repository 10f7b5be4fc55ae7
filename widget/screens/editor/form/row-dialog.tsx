import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { labelsIn, namesOf, type Row } from '../../../../src/designer/editor/draft';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import type { EditedSheet } from '../../../../src/domain/catalogue/edits';
import { useDesignerState, useText } from '../../../app/context';
import { Button } from '../../../kit/button';
import { Dialog } from '../../../kit/dialog';
import { Icon } from '../../../kit/icon';
import { Callout } from '../../office/states';
import { useEditor } from '../editor-context';
import { RuleSentence } from '../rules';
import { useSheetWords } from '../sheet-words';
import * as styles from './form.css';
import { RowForm } from './row-form';
import { TickList } from './tick-list';

interface RowDialogProps {
  sheet: EditedSheet;
  row: number;
  onMove: (to: number) => void;
  onClose: () => void;
}

/** Nothing is saved here: every field goes into the draft as it is typed. */
export function RowDialog({ sheet, row: index, onMove, onClose }: RowDialogProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { draft, drafting } = useEditor();
  const { shifting, state } = useStore(drafting.$saving);
  const isShifting = shifting.includes(sheet);
  const words = useSheetWords()[sheet];
  const body = useRef<HTMLDivElement>(null);
  const { rows } = draft.sheets[sheet];
  const row = rows[index];
  if (!row) return null;

  function remove(): void {
    onClose();
    void drafting.edit([{ kind: 'remove', sheet, rows: [index] }]);
  }

  function close(): void {
    // Leaving a field is what sends the last of its text.
    body.current?.querySelector<HTMLElement>(':focus')?.blur();
    const loaded = drafting.$draft.get();
    const now = loaded.status === 'ready' ? loaded.value.sheets[sheet].rows[index] : undefined;
    const isBlank = now && !Object.values({ ...now.cells, ...now.refused }).some(Boolean);
    if (isBlank) remove();
    else onClose();
  }

  async function move(to: number): Promise<void> {
    if (!isShifting && (await drafting.edit([{ kind: 'move', sheet, row: index, to }]))) onMove(to);
  }

  // Options and rooms are in order within their group or layout.
  const parent = { options: 'group', rooms: 'layout' }[sheet as string];
  const siblings = rows.filter(({ cells }) => !parent || cells[parent] === row.cells[parent]);
  const neighbour = (step: number): number | undefined =>
    siblings[siblings.indexOf(row) + step]?.index;
  const { building, apartment: number } = row.cells;
  const name = text(namesOf(row)) || (building && number && apartmentLabel({ building, number }));
  return (
    <Dialog title={name || (row.is_new && words.add) || words.title} size="reading" onClose={close}>
      <div ref={body} className={styles.dialogBody} inert={isShifting}>
        {sheet === 'rules' && (
          <Callout tone="note">
            <p>
              <RuleSentence rule={row} />
            </p>
          </Callout>
        )}
        <RowForm sheet={sheet} row={row}>
          {sheet === 'materials' && <OfferedIn material={row} />}
        </RowForm>
      </div>
      {state === 'offline' && (
        <Callout tone="error">{t`Not saved yet: no connection. Trying again…`}</Callout>
      )}
      <div className={styles.dialogFoot}>
        <Button look="icon" label={t`Delete`} disabled={isShifting} onClick={remove}>
          <Icon shape={Trash2} />
        </Button>
        {!['rules', 'roombook', 'deadlines'].includes(sheet) &&
          (
            [
              [-1, ArrowUp, t`Move up`],
              [1, ArrowDown, t`Move down`],
            ] as const
          ).map(([step, icon, label]) => (
            <Button
              key={step}
              look="icon"
              label={label}
              disabled={neighbour(step) === undefined}
              onClick={() => void move(neighbour(step) ?? 0)}
            >
              <Icon shape={icon} />
            </Button>
          ))}
        <Button look="primary" className={styles.done} onClick={close}>{t`Done`}</Button>
      </div>
    </Dialog>
  );
}

function OfferedIn({ material: { cells } }: { material: Row }): ReactNode {
  const { t } = useLingui();
  const { draft, drafting } = useEditor();
  const { locale } = useDesignerState();
  const groups = labelsIn(draft, 'groups', locale);
  const { material } = cells;
  if (!material || groups.size === 0) return null;
  const options = draft.sheets.options.rows.filter((option) => option.cells.material === material);
  function toggle(group: string, isOn: boolean): void {
    const rows = options.filter((one) => one.cells.group === group).map(({ index }) => index);
    const sheet = 'options';
    void drafting.edit([
      isOn
        ? { kind: 'add', sheet, cells: { group, material: material ?? '' } }
        : { kind: 'remove', sheet, rows },
    ]);
  }
  return (
    <TickList
      label={t`Offered in`}
      choices={groups}
      ticked={options.map((one) => one.cells.group ?? '')}
      onToggle={toggle}
    />
  );
}
