import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { ChangeView } from '../../../src/contract/changes';
import type { BoardApartment } from '../../../src/contract/office';
import type { Outcome } from '../../../src/designer/account/calls';
import { createOfficeChanges } from '../../../src/designer/changes/office-changes';
import { createBoard } from '../../../src/designer/office/board';
import { formatDate } from '../../../src/domain/dates';
import { Extra } from '../../app/extra';
import { Button } from '../../kit/button';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import { useLoad } from '../account/form/use-load';
import { useSuccessToast } from '../account/use-success-toast';
import { Panel } from '../office/page';
import { buttons } from '../office/page.css';
import { LoadFailure } from '../office/states';
import { ChangesProvider } from './changes-provider';
import * as styles from './changes.css';
import { Comparison, signed, SumLine } from './comparison';
import DrawUpLink from './draw-up-link';

/** For the panel of an apartment that has an order. */
export function ApartmentChanges({ apartment }: { apartment: BoardApartment }): ReactNode {
  return (
    <Extra>
      <ChangesProvider>
        <List apartment={apartment} />
      </ChangesProvider>
    </Extra>
  );
}

function List({ apartment }: { apartment: BoardApartment }): ReactNode {
  const { t } = useLingui();
  const changes = usePart(createOfficeChanges);
  const board = usePart(createBoard);
  // The board refreshes itself, and so brings news of a buyer's answer.
  const { loaded, retry } = useLoad(
    () => changes.ofApartment(apartment.id),
    JSON.stringify(apartment),
  );
  const outcome = loaded?.value;
  function refresh(): void {
    retry();
    void board.refresh();
  }
  return (
    <Panel look="plain" title={t`Changes`}>
      {outcome?.ok === false && <LoadFailure failure={outcome} retry={retry} />}
      {outcome?.ok &&
        outcome.data.map((change) => <Sent key={change.id} change={change} onDone={refresh} />)}
      <DrawUpLink apartmentId={apartment.id} />
    </Panel>
  );
}

function Sent({ change, onDone }: { change: ChangeView; onDone: () => void }): ReactNode {
  const { t } = useLingui();
  const changes = usePart(createOfficeChanges);
  const showSuccess = useSuccessToast();
  const [asked, ask] = useState<'accept' | 'withdraw'>();
  const { id, state, is_substitution, reason, drawn_by: name } = change;
  const [date, amount] = [formatDate(change.drawn_on), signed(change.amount_cents)];
  const mustStay = is_substitution && state === 'declined';
  const close = (): void => ask(undefined);

  async function act(sent: Promise<Outcome>, success: string): Promise<void> {
    const outcome = await sent;
    if (!outcome.ok && outcome.code === 'network') return;
    close();
    if (outcome.ok) showSuccess(success);
    onDone();
  }

  const states: Partial<Record<ChangeView['state'], string>> = {
    waiting: t`Waiting for the buyer`,
    declined: t`Declined by the buyer`,
    lapsed: t`Lapsed, since the order has changed`,
  };
  return (
    <div className={styles.sent}>
      <div>
        <p className={styles.sum}>
          <span className={styles.strong}>{states[state]} </span>
          <span className={styles.price}>{amount}</span>
        </p>
        <p className={muted}>
          {is_substitution && `${t`Substitution`} · `}
          {t`Drawn up by ${name} on ${date}`}
        </p>
        {reason && <p className={muted}>{t`Reason: ${reason}`}</p>}
      </div>
      <Comparison change={change} />
      {change.fee_cents > 0 && <SumLine label={t`Change fee`} amount={signed(change.fee_cents)} />}
      {mustStay && <p>{t`The order keeps the old material until another change is agreed.`}</p>}
      <div className={buttons}>
        {state !== 'lapsed' && (
          <Button onClick={() => ask('accept')}>{t`Accept for the buyer`}</Button>
        )}
        {!mustStay && (
          <Button look="quiet" onClick={() => ask('withdraw')}>
            {t`Withdraw`}
          </Button>
        )}
      </div>
      {asked === 'accept' && (
        <ConfirmDialog
          title={t`Accept this change for the buyer?`}
          action={t`Accept for the buyer`}
          onConfirm={() => act(changes.accept(change), t`Change accepted`)}
          onClose={close}
        >
          {t`Do this only if the buyer has agreed. The order changes by ${amount}, and it is recorded with your name.`}
        </ConfirmDialog>
      )}
      {asked === 'withdraw' && (
        <ConfirmDialog
          title={t`Withdraw this change?`}
          action={t`Withdraw`}
          onConfirm={() => act(changes.withdraw(id), t`Change withdrawn`)}
          onClose={close}
        >
          {t`It leaves this list and can no longer be accepted. The order stays as it is.`}
        </ConfirmDialog>
      )}
    </div>
  );
}
