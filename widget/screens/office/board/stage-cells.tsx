import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { BoardStage } from '../../../../src/contract/office';
import { formatDate } from '../../../../src/domain/dates';
import type { StageState } from '../../../../src/domain/order/apartment-state';
import { useText } from '../../../app/context';
import { SelectField } from '../../../kit/select-field';
import { tag } from '../controls.css';
import { useOffice } from '../office-context';
import * as styles from './board.css';

const TONES: Record<StageState, keyof typeof tag> = {
  'not-begun': 'faint',
  designing: 'warning',
  agreed: 'success',
  overdue: 'error',
};

export function useStageStateNames(): Record<StageState, string> {
  const { t } = useLingui();
  return {
    'not-begun': t`Not begun`,
    designing: t`Designing`,
    agreed: t({ message: 'Agreed', context: 'stage' }),
    overdue: t`Overdue`,
  };
}

export function useStageName(): (code: string) => string {
  const text = useText();
  const { stages } = useOffice().project;
  return (code) => text(stages.find((stage) => stage.code === code)?.name ?? { en: code });
}

export function StageTag({ stage }: { stage: BoardStage }): ReactNode {
  const { t } = useLingui();
  const names = useStageStateNames();
  return (
    <span className={tag[TONES[stage.state]]}>
      {stage.is_closed_out ? t`Closed out` : names[stage.state]}
    </span>
  );
}

/** When it was agreed, or else when it is due. */
export function StageDate({ stage }: { stage: BoardStage }): ReactNode {
  const day = stage.agreed_on ?? stage.deadline;
  const isOwn = stage.has_own_deadline && !stage.agreed_on;
  return day && <span className={isOwn ? styles.firm : styles.faint}>{formatDate(day)}</span>;
}

/** For a phone, which has no room for a column each: a bar of all, and the next one in words. */
export function StageStrip({ stages }: { stages: BoardStage[] }): ReactNode {
  const names = useStageStateNames();
  const nameOf = useStageName();
  const next = stages.find(({ state }) => state !== 'agreed');
  const label = stages.map(({ code, state }) => `${nameOf(code)}: ${names[state]}`).join(', ');
  return (
    <>
      <span role="img" aria-label={label} className={styles.strip}>
        {stages.map(({ code, state }) => (
          <span key={code} className={styles.segment[state]} />
        ))}
      </span>
      {next && (
        <span className={styles.nextStage}>
          {nameOf(next.code)} <StageDate stage={next} />
        </span>
      )}
    </>
  );
}

/** It is left out in a project without stages. */
export function StageField(props: {
  codes: string[];
  value: string;
  onChange: (code: string) => void;
}): ReactNode {
  const { codes, ...field } = props;
  const { t } = useLingui();
  const nameOf = useStageName();
  const options = codes.map((value) => ({ value, label: nameOf(value) }));
  return field.value !== '' && <SelectField label={t`Stage`} options={options} {...field} />;
}
