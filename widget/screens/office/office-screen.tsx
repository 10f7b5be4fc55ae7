import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Briefcase, Lock } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import type { User } from '../../../src/contract/accounts';
import { createEntrance } from '../../../src/designer/office/entrance';
import { isStaff } from '../../../src/domain/account';
import { useDesigner, useDesignerState } from '../../app/context';
import { lazyView } from '../../app/lazy-view';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { Button } from '../../kit/button';
import { button } from '../../kit/button.css';
import { useAccount, usePart } from '../account/account-provider';
import { Card } from '../account/card';
import { OnArrival } from '../account/on-arrival';
import { WithUser } from '../account/with-user';

const LoginCode = lazyView(() => import('../account/login-code'));
const Office = lazyView(() => import('./office'));

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/office' });

/** The office's door. What is behind it is downloaded for staff alone. */
export default function OfficeScreen({ path }: { path: string }): ReactNode {
  const { accountRouter } = useAccount();
  const { isHosted } = usePart(createEntrance);
  const user = useStore(useDesigner().$session)?.user;
  const { page } = useDesignerState();
  const token = page.name === 'account' && page.handover.token;
  if (isHosted && token) return <LoginCode path={path} token={token} />;
  if (isHosted && !user) return <OnArrival act={() => accountRouter.logInFirst(path)} />;
  return (
    <WithMessages catalogues={CATALOGUES}>
      {isHosted ? <WithUser show={ForStaff} /> : <Elsewhere path={path} />}
    </WithMessages>
  );
}

function ForStaff({ user }: { user: User }): ReactNode {
  const { t } = useLingui();
  const { accountRouter } = useAccount();
  const { company } = useDesignerState();
  if (isStaff(user.roles)) return <Inside user={user} />;
  const companyName = company?.name ?? '';
  return (
    <Card
      icon={Lock}
      title={t`The office is for staff`}
      lead={t`You are logged in as a customer. If you work at ${companyName}, ask an administrator to add you.`}
    >
      <Button look="primary" onClick={() => accountRouter.go('/dashboard')}>
        {t`Go to my apartments`}
      </Button>
    </Card>
  );
}

function Inside({ user }: { user: User }): ReactNode {
  const entrance = usePart(createEntrance);
  const { page } = useDesignerState();
  useEffect(() => entrance.arrive(), [entrance, page]);
  return page.name === 'account' && <Office user={user} path={page.path} />;
}

function Elsewhere({ path }: { path: string }): ReactNode {
  const { t } = useLingui();
  const entrance = usePart(createEntrance);
  return (
    <Card
      icon={Briefcase}
      title={t`The office has a page of its own`}
      lead={t`It holds buyers' details, so it never opens inside another website. You may be asked to log in there.`}
    >
      <a className={button.primary} href={entrance.addressOf(path)} target="_top">
        {t`Open the office`}
      </a>
    </Card>
  );
}
