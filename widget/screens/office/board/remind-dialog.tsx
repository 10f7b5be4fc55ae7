import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { createBoard } from '../../../../src/designer/office/board';
import { countRemindable } from '../../../../src/designer/office/board-view';
import { Button } from '../../../kit/button';
import { Dialog } from '../../../kit/dialog';
import { usePart } from '../../account/account-provider';
import { actions } from '../../account/card.css';
import { ActionButton } from '../action-button';
import { MailNotice, useMailQueued } from '../mail/mail-notice';
import { useTimes } from '../use-times';
import { NamedApartments, type MailDialogProps } from './invite-dialog';

export function RemindDialog({ apartments, email, onSent, onClose }: MailDialogProps): ReactNode {
  const { t } = useLingui();
  const board = usePart(createBoard);
  const onQueued = useMailQueued();
  const { isToday } = useTimes();
  const count = email ? 1 : countRemindable(apartments, isToday);

  async function send(): Promise<void> {
    const outcome = await board.remind({ apartment_ids: apartments.map(({ id }) => id), email });
    if (!outcome.ok) return;
    const sent = outcome.data.reminded;
    onSent?.();
    onClose();
    onQueued(
      sent === 0
        ? t`They have been reminded today already`
        : t`${plural(sent, { one: '# reminder is on its way', other: '# reminders are on their way' })}`,
    );
  }

  return (
    <Dialog title={email ? t`Remind ${email}` : t`Remind buyers`} onClose={onClose}>
      <MailNotice />
      <p>
        {t`Each invited buyer gets one email with their apartments and the next deadline. Nobody is reminded twice in a day.`}
      </p>
      <NamedApartments apartments={apartments} />
      <div className={actions}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <ActionButton look="primary" disabled={count === 0} act={send}>
          {t`${plural(count, { one: 'Send # reminder', other: 'Send # reminders' })}`}
        </ActionButton>
      </div>
    </Dialog>
  );
}
