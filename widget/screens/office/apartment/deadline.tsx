import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import type { Outcome } from '../../../../src/designer/account/calls';
import { createBoard } from '../../../../src/designer/office/board';
import { formatDate, isPast } from '../../../../src/domain/dates';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { StageDate, StageField, StageTag, useStageName } from '../board/stage-cells';
import { useOffice } from '../office-context';
import { Panel } from '../page';
import { rows, start } from '../page.css';
import { stageRow } from './apartment-panel.css';
import { InlineForm } from './inline-form';

/** Without a latest day, a date field takes years of six digits. */
const LATEST = '2099-12-31';

export function Deadline(props: { apartment: BoardApartment; today: string }): ReactNode {
  const { apartment, today } = props;
  const { t } = useLingui();
  const { timezone } = useOffice().project;
  const board = usePart(createBoard);
  const { id, deadline, has_own_deadline } = apartment;
  const date = deadline && formatDate(deadline);
  const hasPassed = isPast(deadline ?? undefined, today);
  const lead = hasPassed
    ? t`It passed on ${date}. Until you set a new one, only staff can confirm.`
    : has_own_deadline
      ? t`${date}, set for this apartment. It ends at midnight (${timezone}).`
      : t`${date}, as for the whole project. It ends at midnight (${timezone}).`;
  return (
    <Panel look="plain" title={t`Deadline`} lead={date ? lead : t`Buyers can confirm at any time.`}>
      <DeadlineForm
        today={today}
        isOwn={has_own_deadline}
        set={(day) => board.setDeadline(id, day)}
      />
    </Panel>
  );
}

/** Where each stage stands, and a new deadline for one that is open. */
export function Stages(props: { apartment: BoardApartment; today: string }): ReactNode {
  const { apartment, today } = props;
  const { t } = useLingui();
  const { timezone } = useOffice().project;
  const board = usePart(createBoard);
  const nameOf = useStageName();
  const [picked, pick] = useState<string>();
  const open = apartment.stages.filter(({ state }) => state !== 'agreed');
  const moved = open.find(({ code }) => code === picked) ?? open[0];
  return (
    <Panel
      look="plain"
      title={t`Stages`}
      lead={moved && t`A deadline ends at midnight (${timezone}).`}
    >
      <ul className={rows}>
        {apartment.stages.map((stage) => (
          <li key={stage.code} className={stageRow}>
            <span>{nameOf(stage.code)}</span>
            <StageTag stage={stage} />
            <StageDate stage={stage} />
          </li>
        ))}
      </ul>
      {moved && (
        <>
          <StageField codes={open.map(({ code }) => code)} value={moved.code} onChange={pick} />
          <DeadlineForm
            today={today}
            isOwn={moved.has_own_deadline}
            set={(day) => board.setDeadline(apartment.id, day, moved.code)}
          />
        </>
      )}
    </Panel>
  );
}

interface DeadlineFormProps {
  today: string;
  /** There is one that can be taken back. */
  isOwn: boolean;
  set: (day: string | null) => Promise<Outcome>;
}

export function DeadlineForm({ today, isOwn, set }: DeadlineFormProps): ReactNode {
  const { t } = useLingui();
  const hasStages = useOffice().project.stages.length > 0;
  return (
    <>
      <InlineForm
        label={t`New deadline`}
        type="date"
        min={today}
        max={LATEST}
        action={t`Save`}
        check={(day) => (day >= today && day <= LATEST ? undefined : t`Pick today or a later day`)}
        submit={set}
      />
      {isOwn && (
        <ActionButton look="link" className={start} act={() => set(null)}>
          {hasStages ? t`Go back to the building's deadline` : t`Go back to the project's deadline`}
        </ActionButton>
      )}
    </>
  );
}
