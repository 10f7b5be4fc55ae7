import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import type { OfficeRequest } from '../../../src/contract/requests';
import { createOfficeRequests } from '../../../src/designer/requests/office-requests';
import type { OpenOffer } from '../../../src/designer/requests/requests';
import { stateAfter } from '../../../src/domain/order/request';
import { Button } from '../../kit/button';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import DrawUpLink from '../changes/draw-up-link';
import { ActionButton } from '../office/action-button';
import { OfficeLink } from '../office/links';
import { Page, Panel } from '../office/page';
import { rowLinks, textLink } from '../office/page.css';
import { Callout, WhenLoaded } from '../office/states';
import { useRefresh } from '../office/use-refresh';
import { useTimes } from '../office/use-times';
import { Conversation } from './conversation';
import { AcceptDialog } from './effect';
import { MessageFields, useDraft, type Draft } from './message-fields';
import { OfferDialog } from './offer-dialog';
import { apartmentOf, StateTag, useSubjectName } from './request-words';
import * as styles from './requests.css';

export function OfficeRequestPage({ id }: { id: number }): ReactNode {
  const { t } = useLingui();
  const { $opened, open, close } = usePart(createOfficeRequests);
  const loaded = useStore($opened);
  const subjectName = useSubjectName();
  useEffect(() => {
    void open(id);
    return close;
  }, [open, close, id]);
  useRefresh(() => open(id));

  const request = loaded.status === 'ready' ? loaded.value : undefined;
  return (
    <Page
      title={request ? subjectName(request) : t`Requests`}
      lead={request && [apartmentOf(request), ...request.buyers].join(' · ')}
      action={request && <StateTag state={request.state} />}
    >
      <WhenLoaded loaded={loaded} retry={() => open(id)} show={(one) => <Opened request={one} />} />
    </Page>
  );
}

function Opened({ request }: { request: OfficeRequest }): ReactNode {
  const { t } = useLingui();
  const requests = usePart(createOfficeRequests);
  const { moment } = useTimes();
  const [shown, show] = useState<'offer' | 'withdraw' | OpenOffer>();
  const close = (): void => show(undefined);
  const { id, state, offerable, open_offer: offer, apartment, project } = request;
  const offerId = request.entries.findLast(({ kind }) => kind === 'offer')?.id ?? 0;

  const withdraw = <Button onClick={() => show('withdraw')}>{t`Withdraw the offer`}</Button>;
  const answers = offer && (
    <div className={styles.buttons}>
      <Button onClick={() => show(offer)}>{t`Accept for the buyer`}</Button>
      {withdraw}
    </div>
  );
  return (
    <div className={styles.narrow}>
      <p className={rowLinks}>
        <OfficeLink to={{ section: 'requests' }} className={textLink}>{t`All requests`}</OfficeLink>
        <OfficeLink
          to={{ section: 'board', projectId: project.id, apartmentId: apartment.id }}
          className={textLink}
        >
          {t`Open the apartment`}
        </OfficeLink>
      </p>
      <Panel title={t`Conversation`}>
        <Conversation
          {...{ request, moment, answers }}
          fileLink={(file) => requests.fileLink(id, file)}
        />
        {request.buyers.length === 0 && (
          <Callout tone="note">{t`Those who asked this are no longer the apartment's buyers.`}</Callout>
        )}
        <div className={styles.buttons}>
          {offerable && stateAfter(state, 'offer') && (
            <Button look="primary" onClick={() => show('offer')}>
              {offer ? t`Change the offer` : t`Make an offer`}
            </Button>
          )}
          {request.is_releasable && withdraw}
          {request.has_order && <DrawUpLink apartmentId={apartment.id} />}
        </div>
        {request.has_order && state === 'asked' && (
          <p
            className={muted}
          >{t`If you settle this with a change, answer here too. Until then the request waits.`}</p>
        )}
      </Panel>
      <Writing request={request} />
      {shown === 'offer' && offerable && (
        <OfferDialog request={request} offerable={offerable} onClose={close} />
      )}
      {shown === 'withdraw' && (
        <ConfirmDialog
          title={t`Withdraw this offer?`}
          action={t`Withdraw`}
          onConfirm={() => requests.withdrawOffer(id, offerId).then(close)}
          onClose={close}
        >
          {offer
            ? t`It can then no longer be accepted. The buyers are told by email.`
            : t`The buyer has accepted it, so withdraw it only if they agree. Its lines leave their designs, and they are told by email.`}
        </ConfirmDialog>
      )}
      {typeof shown === 'object' && (
        <AcceptDialog
          request={request}
          offer={shown}
          byStaff
          accept={() => requests.acceptForBuyer(id, shown)}
          onClose={close}
        />
      )}
    </div>
  );
}

/** A note has a field of its own, so that one wrong click cannot send it to the buyer. */
function Writing({ request: { id, state, buyers } }: { request: OfficeRequest }): ReactNode {
  const { t } = useLingui();
  const { answer } = usePart(createOfficeRequests);
  const [reply, note] = [useDraft(), useDraft()];
  const sending = (
    draft: Draft,
    kind: 'answer' | 'refusal' | 'note',
  ): ComponentProps<typeof ActionButton> => ({
    disabled: draft.isEmpty,
    act: () => draft.send((message) => answer(id, kind, message)),
  });
  return (
    <>
      {buyers.length > 0 && (
        <Panel title={t`Answer`}>
          <MessageFields label={t`Message to the buyer`} draft={reply} />
          <div className={styles.buttons}>
            <ActionButton look="primary" {...sending(reply, 'answer')}>{t`Send`}</ActionButton>
            {stateAfter(state, 'refusal') && (
              <ActionButton
                {...sending(reply, 'refusal')}
              >{t`Send and decline the request`}</ActionButton>
            )}
          </div>
        </Panel>
      )}
      <Panel title={t`For colleagues`}>
        <MessageFields label={t`Note, which buyers never see`} draft={note} />
        <ActionButton
          className={styles.start}
          {...sending(note, 'note')}
        >{t`Add the note`}</ActionButton>
      </Panel>
    </>
  );
}
