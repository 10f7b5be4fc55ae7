import { useLingui } from '@lingui/react/macro';
import { MessageCircle } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { RequestView } from '../../../src/contract/requests';
import type { RoomGroup } from '../../../src/designer/design/room-groups';
import { createRequests } from '../../../src/designer/requests/requests';
import { selectedUser, type Work } from '../../../src/designer/state';
import { useDesignerState, useText } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { useSuccessToast } from '../account/use-success-toast';
import { ActionButton } from '../office/action-button';
import { ask as besideLine } from '../packages/agreed.css';
import { RequestRows, useRequests } from './request-list';
import { RequestsProvider } from './requests-provider';
import * as styles from './requests.css';

const AskDialog = lazyView(() => import('./ask-dialog'));

export interface AskingProps {
  work: Work;
  /** At the end of a room, or in a group: for its prices on request, its options or its agreed line. */
  place: 'room' | 'prices' | 'options' | 'agreed';
  room: string;
  roomGroup?: RoomGroup;
}

export default function Asking(props: AskingProps): ReactNode {
  return (
    <RequestsProvider>
      {props.place === 'room' && <InRoom {...props} />}
      {props.place === 'prices' && <Prices {...props} />}
      {(props.place === 'options' || props.place === 'agreed') && <AskButton {...props} />}
    </RequestsProvider>
  );
}

function useRequestsIn({ work, room }: AskingProps): RequestView[] {
  return useRequests(selectedUser(useDesignerState())).filter(
    ({ apartment, subject }) =>
      apartment.id === work.layout.apartment.id && subject.room.code === room,
  );
}

function InRoom(props: AskingProps): ReactNode {
  const { t } = useLingui();
  const [openId, onOpen] = useState<number>();
  return (
    <div part="asking" className={styles.inRoom}>
      <p className={muted}>{t`Would you like something that is not listed here?`}</p>
      <RequestRows requests={useRequestsIn(props)} openId={openId} onOpen={onOpen} />
      <AskButton {...props} />
    </div>
  );
}

function AskButton({ work, place, room, roomGroup }: AskingProps): ReactNode {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const name = useText()(roomGroup?.group.name ?? {});
  const label = place === 'agreed' ? t`Ask for a change` : t`Ask a question`;
  return (
    <>
      <Button
        look={place === 'agreed' ? 'link' : 'secondary'}
        className={place === 'agreed' ? besideLine : styles.start}
        aria-label={name ? `${label}: ${name}` : undefined}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {place !== 'agreed' && <Icon shape={MessageCircle} />}
        {label}
      </Button>
      {isOpen && (
        <Extra onFailed={close}>
          <AskDialog
            {...{ work, room, title: label, group: roomGroup?.group.code }}
            onClose={close}
          />
        </Extra>
      )}
    </>
  );
}

/** One tap asks the price of an option, and the request then takes the button's place. */
function Prices(props: AskingProps): ReactNode {
  const { work, room } = props;
  const { group, options, choice } = props.roomGroup as RoomGroup;
  const { t } = useLingui();
  const text = useText();
  const { ask } = usePart(createRequests);
  const showSuccess = useSuccessToast();
  const [openId, onOpen] = useState<number>();
  const asked = useRequestsIn(props).filter(
    ({ id, subject, state }) =>
      subject.is_price &&
      subject.group?.code === group.code &&
      (id === openId || ['asked', 'answered', 'offered'].includes(state)),
  );
  const unasked = options.filter(
    ({ onRequest, material }) =>
      onRequest && !asked.some(({ subject }) => subject.material?.code === material.code),
  );
  async function askPrice(material: string): Promise<void> {
    const slot = { apartment_layout_id: work.layout.id, room, group: group.code };
    const outcome = await ask({ ...slot, material, count: choice.count || 1 });
    if (outcome.ok) showSuccess(t`Sent. We will email you as soon as there is an answer.`);
  }
  return (
    <div className={styles.inGroup}>
      <RequestRows requests={asked} openId={openId} onOpen={onOpen} />
      {unasked.map(({ material }) => {
        const name = text(material.name);
        return (
          <ActionButton
            key={material.code}
            icon={MessageCircle}
            act={() => askPrice(material.code)}
          >
            {t`Ask the price: ${name}`}
          </ActionButton>
        );
      })}
    </div>
  );
}
