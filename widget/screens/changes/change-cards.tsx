import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { WaitingChange } from '../../../src/contract/changes';
import type { Outcome } from '../../../src/designer/account/calls';
import { createChanges } from '../../../src/designer/changes/changes';
import { lacksName } from '../../../src/domain/account';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { formatDate } from '../../../src/domain/dates';
import { useDesigner, useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import { useAction } from '../account/form/use-action';
import { NameQuestion } from '../account/name-question';
import TermsDialog from '../account/terms/terms-dialog';
import { useSuccessToast } from '../account/use-success-toast';
import { BindingButtons } from '../packages/binding-buttons';
import { terms } from '../packages/dialogs.css';
import { ChangesProvider } from './changes-provider';
import * as styles from './changes.css';
import { Comparison, signed, Sums } from './comparison';

interface Answering {
  userId?: number;
  onAnswered: () => void;
}

export default function ChangeCards(props: Answering & { waiting: WaitingChange[] }): ReactNode {
  const { waiting, ...answering } = props;
  return (
    <ChangesProvider>
      <ul className={styles.cards}>
        {waiting.map((change) => (
          <Card key={change.id} change={change} {...answering} />
        ))}
      </ul>
    </ChangesProvider>
  );
}

function placeOf({ project, apartment }: WaitingChange): string {
  return `${project} ${apartmentLabel(apartment)}`;
}

function Card(props: Answering & { change: WaitingChange }): ReactNode {
  const { change } = props;
  const { t } = useLingui();
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const user = useStore(useDesigner().$session)?.user;
  const Asking = user && lacksName(user) && props.userId === undefined ? NameQuestion : Question;
  const groups = new Set(change.lines.map(({ after }) => text(after.groupName)));
  return (
    <li part="waiting-change" className={styles.card}>
      <div className={styles.cardText}>
        <p className={styles.strong}>
          {change.is_substitution
            ? t`A replacement is waiting for your answer`
            : t`A change is waiting for your answer`}
        </p>
        <p>{[placeOf(change), [...groups].join(', '), signed(change.amount_cents)].join(' · ')}</p>
      </div>
      <Button look="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`See the change`}
      </Button>
      {isOpen && <Asking {...props} onClose={() => setOpen(false)} />}
    </li>
  );
}

function Question(props: Answering & { change: WaitingChange; onClose: () => void }): ReactNode {
  const { change, userId, onAnswered, onClose } = props;
  const { t } = useLingui();
  const note = useText()(change.order_note);
  const changes = usePart(createChanges);
  const showSuccess = useSuccessToast();
  const [shown, show] = useState<'terms' | 'decline'>();
  const date = formatDate(change.drawn_on);
  const { drawn_by: name, reason } = change;

  async function answer(sent: Promise<Outcome>, success: string): Promise<void> {
    const outcome = await sent;
    // After a lost answer, trying again is safe. After a refusal, what is shown is out of date.
    if (!outcome.ok && outcome.code === 'network') return;
    onClose();
    if (outcome.ok) showSuccess(success);
    onAnswered();
  }
  const accepting = useAction(() => answer(changes.accept(change, userId), t`Change accepted`));

  return (
    <Dialog
      title={change.is_substitution ? t`A replacement in your order` : t`A change to your order`}
      onClose={onClose}
    >
      <p className={muted}>
        {placeOf(change)} · {t`Drawn up by ${name} on ${date}`}
      </p>
      {reason && <p>{t`Reason: ${reason}`}</p>}
      <Comparison change={change} />
      <Sums change={change} />
      {note && (
        <p>
          <strong className={styles.strong}>{t`Tax and payment`}</strong>
          <span className={styles.orderNote}>{note}</span>
        </p>
      )}
      {userId !== undefined && (
        <p>{t`You are answering for the client. This is recorded with your name.`}</p>
      )}
      <p>{t`Accepting is final, and changes your order. By accepting you agree to the terms and conditions.`}</p>
      <Button look="link" className={terms} onClick={() => show('terms')}>
        {t`Read the terms`}
      </Button>
      <BindingButtons label={t`This change`} amount={signed(change.amount_cents)}>
        <Button disabled={accepting.disabled} onClick={() => show('decline')}>
          {t`Decline`}
        </Button>
        <Button look="primary" {...accepting}>
          {change.amount_cents > 0 ? t`Accept with obligation to pay` : t`Accept`}
        </Button>
      </BindingButtons>
      {shown === 'terms' && <TermsDialog onClose={() => show(undefined)} />}
      {shown === 'decline' && (
        <ConfirmDialog
          title={t`Decline this change?`}
          action={t`Decline`}
          onConfirm={() => answer(changes.decline(change.id, userId), t`Change declined`)}
          onClose={() => show(undefined)}
        >
          {change.is_substitution
            ? t`Your order keeps the material that is no longer available, until you and the seller agree on another.`
            : t`Your order stays as it is.`}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
