import { useLingui } from '@lingui/react/macro';
import { useId, type ReactNode } from 'react';
import type { Decisions, Preview } from '../../../../src/contract/workbook-preview';
import { createImporting } from '../../../../src/designer/office/importing';
import { Button } from '../../../kit/button';
import { usePart } from '../../account/account-provider';
import { checkbox } from '../../account/form/form.css';
import { Panel } from '../page';
import { buttons } from '../page.css';
import { Subject, useCellText } from './changes';
import { LongList } from './long-list';
import { RenameField } from './renames';
import * as styles from './workbook.css';

type Conflict = Preview['conflicts'][number];
type Side = NonNullable<Conflict['answer']>;

interface ConflictsProps {
  preview: Preview;
  decisions: Decisions;
  isDraft: boolean;
}

export function Conflicts({ preview, decisions, isDraft }: ConflictsProps): ReactNode {
  const { t } = useLingui();
  const { decide } = usePart(createImporting);
  const { conflicts, restores, project } = preview;
  if (conflicts.length === 0) return null;
  const answer = (these: Conflict[], side: Side): void =>
    void decide({ conflicts: Object.fromEntries(these.map(({ id }) => [id, side])) });
  const ownLabel = isDraft ? t`In your draft` : t`In the file`;
  const sentLabel = restores === null ? ownLabel : t`Version ${restores}`;
  return (
    <Panel
      title={t`Which should stand?`}
      lead={
        project.is_new && !isDraft
          ? t`The file's company settings differ from today's, which your other projects use too.`
          : t`Someone else has changed these too. Everything else of theirs stays as it is.`
      }
    >
      {conflicts.length > 2 && (
        <div className={buttons}>
          <Button onClick={() => answer(conflicts, 'today')}>{t`Keep all as today`}</Button>
          <Button onClick={() => answer(conflicts, 'sent')}>{t`Change them all`}</Button>
        </div>
      )}
      <LongList
        items={conflicts}
        first={20}
        show={(conflict) => (
          <Question
            conflict={conflict}
            labels={{ today: t`Today`, sent: sentLabel }}
            answer={decisions.conflicts[conflict.id]}
            onAnswer={(side) => answer([conflict], side)}
          >
            {conflict.sheet === 'apartments' && conflict.kind === 'gone-in-sent' && (
              <RenameField preview={preview} renames={decisions.renames} retired={conflict} />
            )}
          </Question>
        )}
      />
    </Panel>
  );
}

function Question(props: {
  conflict: Conflict;
  labels: Record<Side, string>;
  answer?: Side;
  onAnswer: (side: Side) => void;
  children?: ReactNode;
}): ReactNode {
  const { conflict, labels, answer, onAnswer, children } = props;
  const { t } = useLingui();
  const cellText = useCellText();
  const id = useId();
  const { kind, field } = conflict;
  const [changed, retired] = [t`Kept, with its changes`, t`Retired`];
  const values: Record<Side, string> = {
    cell: {
      today: field ? cellText(field.type, field.before) : '',
      sent: field ? cellText(field.type, field.after) : '',
    },
    'gone-today': { today: retired, sent: changed },
    'gone-in-sent': { today: changed, sent: retired },
    alike: { today: changed, sent: changed },
    order: { today: t`Its order of rows`, sent: t`Its order of rows` },
  }[kind];
  return (
    <>
      <Subject {...conflict} id={id} column={field?.column} />
      <div role="radiogroup" aria-labelledby={id} className={styles.answers}>
        {(['today', 'sent'] as const).map((side) => (
          <label key={side} className={styles.answer}>
            <input
              type="radio"
              name={id}
              className={checkbox}
              checked={answer === side}
              onChange={() => onAnswer(side)}
            />
            <span>
              <span className={styles.aside}>{labels[side]}</span>
              {values[side]}
            </span>
          </label>
        ))}
        {children}
      </div>
    </>
  );
}
