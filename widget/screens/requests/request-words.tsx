import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { RequestHead } from '../../../src/contract/requests';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import type { RequestState } from '../../../src/domain/order/request';
import { useText } from '../../app/context';
import { classNames } from '../../kit/class-names';
import { muted, oneLine } from '../../theme/base.css';
import { tag } from '../office/controls.css';
import * as styles from './requests.css';

const TONES: Record<RequestState, keyof typeof tag> = {
  asked: 'info',
  answered: 'plain',
  offered: 'warning',
  accepted: 'success',
  declined: 'faint',
  withdrawn: 'faint',
  lapsed: 'faint',
};

export function StateTag({ state }: { state: RequestState }): ReactNode {
  const { t } = useLingui();
  const names: Record<RequestState, string> = {
    asked: t({ message: 'Asked', context: 'request' }),
    answered: t({ message: 'Answered', context: 'request' }),
    offered: t({ message: 'Offer made', context: 'request' }),
    accepted: t({ message: 'Accepted', context: 'request' }),
    declined: t({ message: 'Declined', context: 'request' }),
    withdrawn: t({ message: 'Withdrawn', context: 'request' }),
    lapsed: t({ message: 'Lapsed', context: 'request' }),
  };
  return (
    <span part="request-state" className={tag[TONES[state]]}>
      {names[state]}
    </span>
  );
}

/** `Bathroom · Sauna: Electric sauna` */
export function useSubjectName(): (request: RequestHead) => string {
  const text = useText();
  return ({ subject: { room, group, material, count = 1 } }) => {
    const slot = [room, group].flatMap((one) => (one ? text(one.name) : [])).join(' · ');
    return material ? `${slot}: ${count > 1 ? `${count} × ` : ''}${text(material.name)}` : slot;
  };
}

export function apartmentOf({ project, apartment }: RequestHead): string {
  return `${project.name} ${apartmentLabel(apartment)}`;
}

/** What a row of a list says. `lead` goes before the start of the question. */
export function RowContent({ request, lead }: { request: RequestHead; lead?: string }): ReactNode {
  const { t } = useLingui();
  const question = request.question || (request.subject.is_price && t`What would this cost?`);
  return (
    <>
      <span className={styles.rowText}>
        <span className={styles.strong}>{useSubjectName()(request)} </span>
        <span className={classNames(muted, oneLine)}>
          {[lead, question].filter(Boolean).join(' · ')}{' '}
        </span>
      </span>
      <StateTag state={request.state} />
    </>
  );
}
