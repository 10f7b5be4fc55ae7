import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import type { SentList } from '../../../../src/contract/papers';
import { createPurchases } from '../../../../src/designer/office/purchases';
import { useText } from '../../../app/context';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../../office/action-button';
import { useOffice } from '../../office/office-context';
import { Panel } from '../../office/page';
import { row, rows, rowText, strong } from '../../office/page.css';
import { RemoveButton } from '../../office/remove-button';
import { useTimes } from '../../office/use-times';

export function SentLists({ lists }: { lists: SentList[] }): ReactNode {
  const { t } = useLingui();
  return (
    <Panel title={t`Sent lists`} lead={t`Each is kept as it was on that day.`}>
      <ul className={rows}>
        {lists.map((list) => (
          <Sent key={list.id} list={list} />
        ))}
      </ul>
    </Panel>
  );
}

function Sent({ list: { id, scope, sent_at, sent_by } }: { list: SentList }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { project } = useOffice();
  const purchases = usePart(createPurchases);
  const when = useTimes().moment(sent_at);
  const stageName = (code: string): string =>
    text(project.stages.find((stage) => stage.code === code)?.name ?? {}) || code;
  const parts = [
    project.stages.length > 0 && (scope.stages.map(stageName).join('; ') || t`All stages`),
    scope.buildings.join(', ') || t`All buildings`,
    scope.sellers.map((name) => name || t`No seller`).join('; ') || t`All sellers`,
  ];
  return (
    <li className={row}>
      <div className={rowText}>
        <p className={strong}>{parts.filter(Boolean).join(' · ')}</p>
        <p className={muted}>{`${when} · ${sent_by}`}</p>
      </div>
      {(['xlsx', 'csv'] as const).map((format) => (
        <ActionButton
          key={format}
          look="link"
          icon={Download}
          label={t`The list of ${when} as .${format}`}
          act={() => purchases.downloadSent(id, format)}
        >
          .{format}
        </ActionButton>
      ))}
      <RemoveButton
        label={t`Forget the list of ${when}`}
        action={t`Forget`}
        remove={() => purchases.forgetSent(id)}
      >
        {t`Later lists will be compared as if this one had never been sent.`}
      </RemoveButton>
    </li>
  );
}
