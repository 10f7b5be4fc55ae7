import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { UserRoundCog } from 'lucide';
import type { ReactNode } from 'react';
import { createHelping } from '../../../src/designer/packages/helping';
import { selectedUser } from '../../../src/designer/state';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import { StaffProvider } from './staff-provider';
import * as styles from './staff.css';

export default function StaffBar(): ReactNode {
  return (
    <StaffProvider>
      <Bar />
    </StaffProvider>
  );
}

function Bar(): ReactNode {
  const { t } = useLingui();
  const helping = usePart(createHelping);
  const client = useStore(helping.$client);
  const state = useDesignerState();
  if (state.page.name === 'account' && state.page.path.startsWith('/office')) return null;
  const isHelping = selectedUser(state) !== undefined;
  const isForPaper = state.page.name !== 'account' && state.holdings?.standing.from_paper;
  const name = client ? [client.name, client.email].filter(Boolean).join(', ') : '…';
  return (
    <div part="staff-notice" className={styles.bar}>
      <Icon shape={UserRoundCog} />
      <p className={styles.notice}>
        {isForPaper && `${t`Here you can enter a buyer's choices from paper, and confirm them.`} `}
        {isHelping
          ? t`You are acting for ${name}. What you do is recorded.`
          : t`You are logged in as staff. To design your own apartment, create a separate client account.`}
      </p>
      {isHelping && (
        <Button look="link" className={styles.stop} onClick={() => void helping.stop()}>
          {t`Finish`}
        </Button>
      )}
    </div>
  );
}
