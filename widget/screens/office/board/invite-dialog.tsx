import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { createBoard } from '../../../../src/designer/office/board';
import { countInvitees } from '../../../../src/designer/office/board-view';
import { newRequestId } from '../../../../src/designer/packages/request-id';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { isLocale, LOCALE_LABELS } from '../../../../src/domain/language';
import { Button } from '../../../kit/button';
import { Dialog } from '../../../kit/dialog';
import { SelectField } from '../../../kit/select-field';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { actions } from '../../account/card.css';
import { Checkbox } from '../../account/form/checkbox';
import { ActionButton } from '../action-button';
import { MailNotice, useMailQueued } from '../mail/mail-notice';
import { useOffice } from '../office-context';

const MOST_NAMED = 10;

export interface MailDialogProps {
  apartments: BoardApartment[];
  /** Only this buyer, also if they have been invited before. */
  email?: string;
  onSent?: () => void;
  onClose: () => void;
}

export function InviteDialog({ apartments, email, onSent, onClose }: MailDialogProps): ReactNode {
  const { t } = useLingui();
  const { locales } = useOffice().office;
  const board = usePart(createBoard);
  const onQueued = useMailQueued();
  // The same for every press in this dialog, so a press after a lost answer sends nothing.
  const [request_id] = useState(newRequestId);
  const [locale, setLocale] = useState('');
  const [again, setAgain] = useState(email !== undefined);
  const { fresh, invited } = countInvitees(apartments);
  const count = email ? 1 : fresh + (again ? invited : 0);

  async function send(): Promise<void> {
    const outcome = await board.invite({
      apartment_ids: apartments.map(({ id }) => id),
      email,
      again,
      request_id,
      locale: isLocale(locale) ? locale : undefined,
    });
    if (!outcome.ok) return;
    const sent = outcome.data.invited;
    onSent?.();
    onClose();
    onQueued(
      sent === 0
        ? t`They have their invitation already`
        : t`${plural(sent, { one: '# invitation is on its way', other: '# invitations are on their way' })}`,
    );
  }

  return (
    <Dialog title={email ? t`Invite ${email}` : t`Invite buyers`} onClose={onClose}>
      <MailNotice />
      <p>
        {t`Each buyer gets an email with a link straight into their apartment. Those who have not confirmed are reminded 14 and 3 days before each deadline.`}
      </p>
      <NamedApartments apartments={apartments} />
      {locales.length > 1 && (
        <SelectField
          label={t`Language of the email`}
          value={locale}
          options={[
            { value: '', label: t`As last time, or the buyer's own` },
            ...locales.map((value) => ({ value, label: LOCALE_LABELS[value] })),
          ]}
          onChange={setLocale}
        />
      )}
      {!email && invited > 0 && (
        <Checkbox
          label={t`Also those already invited (${invited})`}
          checked={again}
          onChange={() => setAgain(!again)}
        />
      )}
      <div className={actions}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <ActionButton look="primary" disabled={count === 0} act={send}>
          {t`${plural(count, { one: 'Send # invitation', other: 'Send # invitations' })}`}
        </ActionButton>
      </div>
    </Dialog>
  );
}

export function NamedApartments({ apartments }: { apartments: BoardApartment[] }): ReactNode {
  const { t } = useLingui();
  return (
    <p className={muted}>
      {t`Apartments`}: {apartments.slice(0, MOST_NAMED).map(apartmentLabel).join(', ')}
      {apartments.length > MOST_NAMED && ` … (${apartments.length})`}
    </p>
  );
}
