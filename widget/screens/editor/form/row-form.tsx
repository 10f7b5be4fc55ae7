import { useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import {
  CODE_COLUMNS,
  findAgain,
  listOf,
  problemAt,
  textOf,
  type Row,
} from '../../../../src/designer/editor/draft';
import type { EditedSheet } from '../../../../src/domain/catalogue/edits';
import { Icon } from '../../../kit/icon';
import { SelectField } from '../../../kit/select-field';
import { Checkbox } from '../../account/form/checkbox';
import { useEditor } from '../editor-context';
import { KEYS, SHEET_FIELDS } from '../sheet-fields';
import { isTicked, useFields, type Field } from '../use-fields';
import * as styles from './form.css';
import { PictureField } from './picture-field';
import { ScenePicker } from './scene-picker';
import { TickList } from './tick-list';
import { TypedField } from './typed-field';

interface RowFormProps {
  sheet: EditedSheet;
  row: Row;
  /** After the fields that matter most. */
  children?: ReactNode;
}

export function RowForm({ sheet, row, children }: RowFormProps): ReactNode {
  const { t } = useLingui();
  const { draft } = useEditor();
  const fieldsOf = useFields(sheet);
  const measures =
    sheet === 'roombook' ? draft.sheets.roombook.columns.map(({ name }) => name) : [];
  const [first = [], ...rest] = SHEET_FIELDS[sheet].form;
  const more = rest.map(fieldsOf);
  const [isOpen, setOpen] = useState(() =>
    more.flat().some(({ name }) => problemAt(draft, sheet, row, name)),
  );
  const section = (fields: Field[]): ReactNode => (
    <div key={fields[0]?.name} className={styles.fields}>
      {fields.map((field) => (
        <RowField key={field.name} sheet={sheet} row={row} field={field} />
      ))}
    </div>
  );
  return (
    <>
      {section(fieldsOf([...new Set([...first, ...measures])]))}
      {children}
      {more.length > 0 && (
        <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary className={styles.more}>
            {t`More`}
            <Icon shape={ChevronDown} className={styles.chevron} />
          </summary>
          {isOpen && <div className={styles.sections}>{more.map(section)}</div>}
        </details>
      )}
    </>
  );
}

function RowField({
  sheet,
  row,
  field,
}: {
  sheet: EditedSheet;
  row: Row;
  field: Field;
}): ReactNode {
  const { t } = useLingui();
  const { draft, drafting } = useEditor();
  const step = useId();
  const { name, base, type, label, hint } = field;
  const problem = problemAt(draft, sheet, row, name);
  async function set(text: string, others = {}): Promise<boolean> {
    // An upload may end long after it began.
    const loaded = drafting.$draft.get();
    const own = loaded.status === 'ready' && findAgain(draft, loaded.value, sheet, row);
    if (!own) return false;
    const cells = { [name]: text, ...others };
    return drafting.edit([{ kind: 'set', sheet, row: own.index, cells }], `${step} ${own.index}`);
  }
  const note = (
    <p className={problem ? styles.problem : styles.hint} aria-live="polite">
      {problem ?? hint}
    </p>
  );

  if (type === 'yes-no') {
    return (
      <div className={styles.tickField}>
        <Checkbox
          label={label}
          checked={isTicked(row, field)}
          onChange={({ target }) => void set(target.checked ? 'yes' : 'no')}
        />
        {problem && note}
      </div>
    );
  }
  if (type === 'file' && base !== 'terms')
    return <PictureField row={row} field={field} problem={problem} onChange={set} />;

  const choices = field.labels && narrowed(field.labels);
  function narrowed(all: Map<string, string>): Map<string, string> {
    const group = { if_material: 'if_group', then_materials: 'then_group' }[name];
    const offered = draft.sheets.options.rows
      .filter(({ cells }) => group && cells.group === row.cells[group])
      .map(({ cells }) => cells.material ?? '');
    const codes = [...(group ? offered : all.keys()), ...listOf(row, name)];
    return new Map(codes.map((code) => [code, all.get(code) ?? code]));
  }
  if (choices && type === 'list') {
    const ticked = listOf(row, name);
    const toggle = (code: string, isOn: boolean): void =>
      void set((isOn ? [...ticked, code] : ticked.filter((one) => one !== code)).join('|'));
    return (
      <TickList label={label} choices={choices} ticked={ticked} onToggle={toggle}>
        {note}
      </TickList>
    );
  }
  if (choices && name === 'scene') {
    return (
      <ScenePicker
        {...{ label, choices }}
        picked={textOf(row, name)}
        onPick={(code) => void set(code)}
      >
        {note}
      </ScenePicker>
    );
  }
  if (choices && name !== 'unit') {
    // A rule's materials belong to the group that it named before.
    const cleared = { if_group: { if_material: '' }, then_group: { then_materials: '' } }[name];
    return (
      <div>
        <SelectField
          label={label}
          value={textOf(row, name)}
          options={[
            { value: '', label: '–' },
            ...[...choices].map(([value, text]) => ({ value, label: text })),
          ]}
          onChange={(value) => void set(value, cleared)}
        />
        {note}
      </div>
    );
  }

  const code = CODE_COLUMNS[sheet];
  const isPublished = name === 'id' ? draft.project_id !== null : name === code && !row.is_new;
  return (
    <TypedField
      {...{ row, problem }}
      field={isPublished ? { ...field, hint: t`Saved designs and links refer to it.` } : field}
      isFixed={isPublished}
      // A code is made from the whole name.
      waitsForLeave={
        KEYS.includes(name) || (base === 'name' && code !== undefined && !row.cells[code])
      }
      onChange={set}
    />
  );
}
