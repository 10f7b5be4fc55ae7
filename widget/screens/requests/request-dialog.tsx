import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { RequestView } from '../../../src/contract/requests';
import { createRequests, type OpenOffer } from '../../../src/designer/requests/requests';
import { stateAfter } from '../../../src/domain/order/request';
import { useIsStaff } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import { useAction } from '../account/form/use-action';
import { useRefresh } from '../office/use-refresh';
import { Conversation } from './conversation';
import { AcceptDialog } from './effect';
import { MessageFields, useDraft } from './message-fields';
import { apartmentOf, StateTag, useSubjectName } from './request-words';
import * as styles from './requests.css';

interface RequestDialogProps {
  request: RequestView;
  /** The order or the designs may be others now. */
  onAccepted?: () => unknown;
  onClose: () => void;
}

const moment = (instant: string): string =>
  new Date(instant).toLocaleString('de-DE', { dateStyle: 'medium', timeStyle: 'short' });

/** A buyer's side of one request. */
export default function RequestDialog({
  request,
  onAccepted,
  onClose,
}: RequestDialogProps): ReactNode {
  const { t } = useLingui();
  const requests = usePart(createRequests);
  const byStaff = useIsStaff();
  const draft = useDraft();
  const [shown, show] = useState<'withdraw' | { accept: OpenOffer } | { decline: OpenOffer }>();
  const close = (): void => show(undefined);
  const { id, state, open_offer: offer } = request;
  const sending = useAction(() => draft.send((message) => requests.write(id, message)));
  useEffect(() => void requests.refresh(), [requests]);
  useRefresh(requests.refresh);
  const newest = useRef<HTMLDivElement>(null);
  useEffect(() => {
    newest.current?.querySelector('[part=entry]:last-child')?.scrollIntoView({ block: 'nearest' });
  }, [request.entries.length]);

  const answers = offer && (
    <div className={styles.buttons}>
      <Button look="primary" aria-haspopup="dialog" onClick={() => show({ accept: offer })}>
        {t`Review and accept`}
      </Button>
      <Button aria-haspopup="dialog" onClick={() => show({ decline: offer })}>{t`Decline`}</Button>
    </div>
  );
  return (
    <Dialog title={useSubjectName()(request)} size="reading" onClose={onClose}>
      <div ref={newest} className={styles.reading}>
        <p className={styles.spread}>
          <span className={muted}>{apartmentOf(request)} </span>
          <StateTag state={state} />
        </p>
        <Conversation
          {...{ request, moment, answers }}
          fileLink={(file) => requests.fileLink(id, file)}
        />
        <p role="status" className={muted}>
          {request.waiting_since && t`We will email you as soon as there is an answer.`}
          {state === 'lapsed' &&
            t`This offer no longer stands. Write to us if you would like a new one.`}
        </p>
        <MessageFields label={t`Your message`} draft={draft} />
        <div className={styles.spread}>
          <Button
            look={offer ? 'secondary' : 'primary'}
            {...sending}
            disabled={sending.disabled || draft.isEmpty}
          >
            {t`Send`}
          </Button>
          {stateAfter(state, 'request-withdrawn') && (
            <Button look="link" onClick={() => show('withdraw')}>{t`Withdraw the request`}</Button>
          )}
        </div>
      </div>
      {shown === 'withdraw' && (
        <ConfirmDialog
          title={t`Withdraw this request?`}
          action={t`Withdraw`}
          onConfirm={() => requests.withdraw(id).then(close)}
          onClose={close}
        >
          {t`Nothing is ordered. You can ask again at any time.`}
        </ConfirmDialog>
      )}
      {typeof shown === 'object' && 'decline' in shown && (
        <ConfirmDialog
          title={t`Decline this offer?`}
          action={t`Decline`}
          onConfirm={() => requests.decline(id, shown.decline).then(close)}
          onClose={close}
        >
          {t`Nothing is ordered. You can ask again at any time.`}
        </ConfirmDialog>
      )}
      {typeof shown === 'object' && 'accept' in shown && (
        <AcceptDialog
          {...{ request, byStaff, offer: shown.accept, onClose: close }}
          accept={() => requests.accept(id, shown.accept).finally(onAccepted)}
        />
      )}
    </Dialog>
  );
}
