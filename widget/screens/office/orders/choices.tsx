import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Paperclip } from 'lucide';
import type { ReactNode } from 'react';
import type { Choices } from '../../../../src/contract/office';
import { createFiles } from '../../../../src/designer/office/files';
import { createDownloads } from '../../../../src/designer/packages/downloads';
import { formatCents, formatDecimal, formatDifference } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { useUnitName } from '../../../app/use-figures';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { tag } from '../controls.css';
import * as styles from './choices.css';

type Line = Choices['related_works'][number];

interface ChoicesProps {
  choices: Choices;
  /** An order has its own copy of the files, which outlasts the package. */
  orderId?: number;
}

/** Each room's materials, one tap away. */
export function RoomChoices({
  choices: { rooms, related_works },
}: {
  choices: Choices;
}): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const all = [...rooms.flatMap(({ lines }) => lines), ...related_works];
  const isIncomplete = all.some((line) => line.on_request);
  const marksDraft = all.some((line) => line.is_agreed);
  return (
    <div>
      {isIncomplete && (
        <p className={styles.note}>{t`What has its price on request is not in the total yet.`}</p>
      )}
      {rooms.map(({ name, lines }, index) => (
        <Lines key={index} title={text(name)} lines={lines} marksDraft={marksDraft} />
      ))}
      <Lines title={t`Related works`} lines={related_works} marksDraft={marksDraft} />
    </div>
  );
}

function Lines(props: { title: string; lines: Line[]; marksDraft: boolean }): ReactNode {
  const { title, lines, marksDraft } = props;
  const { t } = useLingui();
  const isChanged = lines.some(({ cents, count }) => cents !== 0 || count !== 1);
  if (lines.length === 0) return null;
  return (
    <details className={styles.disclosure} open={isChanged}>
      <summary className={styles.summary}>
        {title}{' '}
        <span className={styles.count}>
          {t`${plural(lines.length, { one: '# choice', other: '# choices' })}`}
        </span>
      </summary>
      <ul className={styles.lines}>
        {lines.map((line, index) => (
          <ChosenLine key={index} line={line} isDraft={marksDraft && !line.is_agreed} />
        ))}
      </ul>
    </details>
  );
}

function ChosenLine({ line, isDraft }: { line: Line; isDraft: boolean }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const unitName = useUnitName();
  const { count, quantity, cents, piece_cents } = line;
  const name = text(line.name);
  const facts = [
    line.code,
    text(line.finishing),
    count > 0 && quantity && `${formatDecimal(quantity)} ${unitName(line.unit)}`,
    piece_cents && `${count} × ${formatCents(piece_cents)}`,
  ];
  const noPrice = line.on_request ? t`Price on request` : t`Price to follow`;
  return (
    <li className={styles.line}>
      <div>
        <p className={muted}>
          {text(line.group)}{' '}
          {line.is_accepted ? (
            <span className={tag.success}>{t`Offer accepted`}</span>
          ) : (
            isDraft && <span className={tag.faint}>{t`Draft`}</span>
          )}
        </p>
        <p>{count === 0 ? t`Left out: ${name}` : name}</p>
        <p className={muted}>
          {line.special ? t`Special solution` : facts.filter(Boolean).join(' · ')}
        </p>
        {line.pins.map(({ number, is_placed, note }) => (
          <p key={number} className={muted}>
            {is_placed ? t`No. ${number} on the plan` : t`No. ${number}, place to be agreed`}
            {note && `: ${note}`}
          </p>
        ))}
      </div>
      {cents !== 0 && (
        <p className={styles.price}>{cents === null ? noPrice : formatDifference(cents)}</p>
      )}
    </li>
  );
}

/** The special solutions' files. */
export function Attachments({ choices, orderId }: ChoicesProps): ReactNode {
  const { orderFile } = usePart(createFiles);
  const { specialFile } = usePart(createDownloads);
  const files = choices.rooms
    .flatMap(({ lines }) => lines)
    .flatMap(
      ({ special, is_agreed }) =>
        special?.files.map((file) => ({ ...file, of: special.id, is_agreed })) ?? [],
    );
  if (files.length === 0) return null;
  return (
    <div className={styles.files}>
      {files.map(({ id, name, of, is_agreed }) => (
        <ActionButton
          key={id}
          look="link"
          icon={Paperclip}
          className={styles.file}
          act={() => (orderId && is_agreed ? orderFile(orderId, id) : specialFile(of, id))}
        >
          {name}
        </ActionButton>
      ))}
    </div>
  );
}
