import { useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide';
import { createContext, use, useState, type ReactNode } from 'react';
import type { FieldChange, KindChanges, Thing } from '../../../../src/contract/workbook-preview';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatDate } from '../../../../src/domain/dates';
import { formatDecimal } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { Icon } from '../../../kit/icon';
import { tag } from '../controls.css';
import { Panel } from '../page';
import { LongList } from './long-list';
import { useSheetName } from './use-sheet-names';
import * as styles from './workbook.css';

/** A workbook's author knows a column by its header. The editor gives the names on its screen. */
export const ColumnNames = createContext<(column: string, sheet?: string) => string>(
  (column) => column,
);

export function BeforeAfter({ before, after }: { before: string; after: string }): ReactNode {
  return (
    <>
      <span className={styles.before}>{before}</span> → {after}
    </>
  );
}

export function useCellText(): (type: FieldChange['type'], value: string | null) => string {
  const { t } = useLingui();
  return (type, value) => {
    if (!value) return t`empty`;
    if (type === 'file') return t`its file`;
    if (type === 'yes-no') return value === 'yes' ? t`yes` : t`no`;
    if (type === 'list') return value.replaceAll('|', ', ');
    if (type === 'date') return formatDate(value);
    return type === 'decimal' ? formatDecimal(value) : value;
  };
}

export function FieldValues({ field: { type, before, after } }: { field: FieldChange }): ReactNode {
  const { t } = useLingui();
  const cellText = useCellText();
  if (type === 'file') return !before ? t`new file` : after ? t`file replaced` : t`file removed`;
  return <BeforeAfter before={cellText(type, before)} after={cellText(type, after)} />;
}

/** Names a row, and where in the workbook it is. */
export function Subject(props: Thing & { id?: string; sheet: string; column?: string }): ReactNode {
  const { id, sheet, codes, name, column } = props;
  const text = useText();
  const sheetName = useSheetName();
  const columnName = use(ColumnNames);
  const [building = '', number] = codes;
  const row =
    sheet === 'apartments' && number
      ? apartmentLabel({ building, number })
      : codes.filter(Boolean).join(' · ');
  const [title, ...rest] = [
    text(name),
    row,
    sheetName(sheet),
    column && columnName(column, sheet),
  ].filter(Boolean);
  return (
    <p id={id} className={styles.subject}>
      {title}
      <span className={styles.aside}>{rest.join(' · ')}</span>
    </p>
  );
}

export function Settings(props: {
  title: string;
  lead?: string;
  fields: FieldChange[];
}): ReactNode {
  const { fields, ...panel } = props;
  const columnName = use(ColumnNames);
  if (fields.length === 0) return null;
  return (
    <Panel {...panel}>
      <LongList
        items={fields}
        show={(field) => (
          <>
            <p className={styles.subject}>{columnName(field.column)}</p>
            <p className={styles.detail}>
              <FieldValues field={field} />
            </p>
          </>
        )}
      />
    </Panel>
  );
}

export function Things({ things }: { things: KindChanges[] }): ReactNode {
  const { t } = useLingui();
  if (things.length === 0) return null;
  return (
    <Panel
      title={t`Sheet by sheet`}
      lead={t`What is gone is retired: buyers no longer see it, and it returns with its row.`}
    >
      <div>
        {things.map((changes) => (
          <Kind key={changes.kind} changes={changes} />
        ))}
      </div>
    </Panel>
  );
}

function Kind({ changes }: { changes: KindChanges }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const sheetName = useSheetName();
  const columnName = use(ColumnNames);
  const changeKinds = [
    { label: t`Retired`, tone: tag.error, things: changes.retired },
    { label: t`Changed`, tone: tag.warning, things: changes.changed },
    { label: t`Added`, tone: tag.success, things: changes.added },
  ].filter(({ things }) => things.length > 0);
  const rows = changeKinds.flatMap(({ things, ...change }) =>
    things.map((thing) => ({ fields: [] as FieldChange[], ...thing, ...change })),
  );
  const Summary = rows.length > 0 ? 'summary' : 'div';
  const summary = (
    <Summary className={styles.summary}>
      <span className={styles.kindName}>{sheetName(changes.kind)}</span>
      {changeKinds.map(({ label, tone, things }) => (
        <span key={label} className={tone}>{`${label}: ${things.length}`}</span>
      ))}
      {changes.reordered && <span className={tag.plain}>{t`New order of rows`}</span>}
      {rows.length > 0 && <Icon shape={ChevronDown} className={styles.chevron} />}
    </Summary>
  );
  if (rows.length === 0) return <div className={styles.kind}>{summary}</div>;
  return (
    <details className={styles.kind} onToggle={(event) => setOpen(event.currentTarget.open)}>
      {summary}
      {isOpen && (
        <div className={styles.opened}>
          <LongList
            items={rows}
            first={20}
            show={({ codes, name, fields, label }) => (
              <>
                <p className={styles.subject}>
                  {codes.filter(Boolean).join(' · ')}
                  <span className={styles.aside}>{text(name)}</span>
                </p>
                <div className={styles.detail}>
                  {fields.length === 0 && label}
                  {fields.map((field) => (
                    <p key={field.column}>
                      {columnName(field.column, changes.kind)}: <FieldValues field={field} />
                    </p>
                  ))}
                </div>
              </>
            )}
          />
        </div>
      )}
    </details>
  );
}
