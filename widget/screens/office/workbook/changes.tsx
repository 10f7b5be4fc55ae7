import { useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { FieldChange, KindChanges } from '../../../../src/contract/workbook-preview';
import { formatDate } from '../../../../src/domain/dates';
import { formatDecimal } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { Icon } from '../../../kit/icon';
import { tag } from '../controls.css';
import { Panel } from '../page';
import { LongList } from './long-list';
import * as styles from './workbook.css';

export function BeforeAfter({ before, after }: { before: string; after: string }): ReactNode {
  return (
    <>
      <span className={styles.before}>{before}</span> → {after}
    </>
  );
}

export function FieldValues({ field: { type, before, after } }: { field: FieldChange }): ReactNode {
  const { t } = useLingui();
  if (type === 'file') return !before ? t`new file` : after ? t`file replaced` : t`file removed`;

  function shown(value: string | null): string {
    if (!value) return t`empty`;
    if (type === 'yes-no') return value === 'yes' ? t`yes` : t`no`;
    if (type === 'list') return value.replaceAll('|', ', ');
    if (type === 'date') return formatDate(value);
    return type === 'decimal' ? formatDecimal(value) : value;
  }
  return <BeforeAfter before={shown(before)} after={shown(after)} />;
}

export function Settings(props: {
  title: string;
  lead?: string;
  fields: FieldChange[];
}): ReactNode {
  const { fields, ...panel } = props;
  if (fields.length === 0) return null;
  return (
    <Panel {...panel}>
      <LongList
        items={fields}
        show={(field) => (
          <>
            <p className={styles.subject}>{field.column}</p>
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
      lead={t`What is gone from the file is retired: buyers no longer see it, and it returns with its row.`}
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
  const names: Record<KindChanges['kind'], string> = {
    layouts: t`Layouts`,
    apartments: t`Apartments`,
    rooms: t`Rooms`,
    groups: t`Groups`,
    quantities: t`Quantities`,
    materials: t`Materials`,
    options: t`Options`,
    packages: t`Packages`,
    rules: t`Rules`,
    roombook: t`Room book`,
    stages: t`Stages`,
    deadlines: t`Deadlines`,
    layers: t`Picture layers`,
    symbols: t`Symbols`,
    scenes: t`Scenes`,
  };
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
      <span className={styles.kindName}>{names[changes.kind]}</span>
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
                      {field.column}: <FieldValues field={field} />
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
