import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '../../../../src/designer/account/calls';
import { createBoard } from '../../../../src/designer/office/board';
import { stagesWhere, stateIn } from '../../../../src/designer/office/board-view';
import { dateIn } from '../../../../src/domain/dates';
import { Dialog } from '../../../kit/dialog';
import { usePart } from '../../account/account-provider';
import { useSuccessToast } from '../../account/use-success-toast';
import { DeadlineForm } from '../apartment/deadline';
import { MailNotice } from '../mail/mail-notice';
import { useOffice } from '../office-context';
import { NamedApartments, type MailDialogProps } from './invite-dialog';
import { StageField } from './stage-cells';

export function DeadlineDialog({ apartments, onSent, onClose }: MailDialogProps): ReactNode {
  const { t } = useLingui();
  const board = usePart(createBoard);
  const { timezone } = useOffice().project;
  const showSuccess = useSuccessToast();
  const codes = stagesWhere(apartments, (state) => state !== 'agreed');
  const [stage, setStage] = useState(
    () => codes.find((code) => code === board.$view.get().stage?.code) ?? codes[0] ?? '',
  );
  const open = apartments.filter((one) => stateIn(one, stage) !== 'agreed');

  async function move(deadline: string | null): Promise<Outcome> {
    const apartment_ids = open.map(({ id }) => id);
    const outcome = await board.moveDeadlines({ apartment_ids, stage, deadline });
    if (outcome.ok) {
      const { moved } = outcome.data;
      onSent?.();
      onClose();
      showSuccess(
        t`${plural(moved, { one: 'Deadline moved for # apartment', other: 'Deadline moved for # apartments' })}`,
      );
    }
    return outcome;
  }

  return (
    <Dialog title={t`Move a deadline`} onClose={onClose}>
      <MailNotice />
      <p>{t`Buyers who have been invited get an email with the new deadline.`}</p>
      <StageField codes={codes} value={stage} onChange={setStage} />
      <NamedApartments apartments={open} />
      <DeadlineForm
        today={dateIn(timezone, new Date())}
        isOwn={open.some(({ stages }) =>
          stages.some(({ code, has_own_deadline }) => code === stage && has_own_deadline),
        )}
        set={move}
      />
    </Dialog>
  );
}
