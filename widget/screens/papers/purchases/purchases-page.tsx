import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Download, PackageOpen, Send } from 'lucide';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { createPurchases, type ShownPurchases } from '../../../../src/designer/office/purchases';
import { groupBy } from '../../../../src/domain/by-code';
import type { PurchaseScope } from '../../../../src/domain/order/purchases';
import { useText } from '../../../app/context';
import { label as labelStyle } from '../../../kit/field.css';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../../office/action-button';
import { useOffice } from '../../office/office-context';
import { Page, Panel } from '../../office/page';
import { buttons, panel } from '../../office/page.css';
import { Callout, Notice, WhenLoaded } from '../../office/states';
import * as styles from '../papers.css';
import { PurchaseTable } from './purchase-table';
import { SentLists } from './sent-lists';

export function PurchasesPage(): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { project } = useOffice();
  const purchases = usePart(createPurchases);
  const loaded = useStore(purchases.$list);
  const [scope, setScope] = useState<PurchaseScope>({ stages: [], buildings: [], sellers: [] });
  useEffect(() => void purchases.open(project.id, scope), [purchases, project.id, scope]);
  useEffect(() => purchases.close, [purchases]);

  const list = loaded.status === 'ready' ? loaded.value : undefined;
  const buildings = [...new Set(project.apartments.map(({ building }) => building))];
  const sellers = [...new Set([...(list?.sellers ?? []), ...scope.sellers])];
  const sides: [keyof PurchaseScope, string, [value: string, name: string][]][] = [
    ['stages', t`Stages`, project.stages.map(({ code, name }) => [code, text(name) || code])],
    ['buildings', t`Buildings`, buildings.map((name) => [name, name])],
    ['sellers', t`Sellers`, sellers.map((name) => [name, name || t`No seller`])],
  ];
  return (
    <Page
      title={t`Purchases`}
      lead={t`What to order from each seller, with waste and in whole packs.`}
    >
      <div className={panel.sheet} aria-busy={list?.scope !== scope}>
        {sides.map(
          ([side, label, options]) =>
            (options.length > 1 || scope[side].length > 0) && (
              <Chips
                key={side}
                {...{ label, options, chosen: scope[side] }}
                onChange={(chosen) => setScope({ ...scope, [side]: chosen })}
              />
            ),
        )}
        {list && <Actions list={list} isStale={list.scope !== scope} />}
      </div>
      <WhenLoaded
        loaded={loaded}
        retry={() => purchases.open(project.id, scope)}
        show={(shown) => <Sellers list={shown} />}
      />
    </Page>
  );
}

interface ChipsProps {
  label: string;
  options: [value: string, name: string][];
  /** None means all. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

function Chips({ label, options, chosen, onChange }: ChipsProps): ReactNode {
  const { t } = useLingui();
  const id = useId();
  const toggled = (value: string): string[] =>
    options.map(([one]) => one).filter((one) => chosen.includes(one) !== (one === value));
  const chip = (name: string, isOn: boolean, next: string[], key?: string): ReactNode => (
    <button
      key={key}
      type="button"
      className={styles.chip}
      aria-pressed={isOn}
      onClick={() => onChange(next)}
    >
      {name}
    </button>
  );
  return (
    <div role="group" aria-labelledby={id} className={styles.chipsField}>
      <p id={id} className={labelStyle}>
        {label}
      </p>
      <div className={styles.chips}>
        {chip(t`All`, chosen.length === 0, [])}
        {options.map(([value, name]) => chip(name, chosen.includes(value), toggled(value), value))}
      </div>
    </div>
  );
}

function Actions({ list, isStale }: { list: ShownPurchases; isStale: boolean }): ReactNode {
  const { t } = useLingui();
  const purchases = usePart(createPurchases);
  const showSuccess = useSuccessToast();
  const disabled = isStale || list.rows.length === 0;
  async function markSent(): Promise<void> {
    if ((await purchases.markSent(list)).ok) showSuccess(t`The list is marked as sent`);
  }
  return (
    <>
      <div className={buttons}>
        <ActionButton
          look="primary"
          icon={Download}
          disabled={disabled}
          act={() => purchases.download(list, 'xlsx')}
        >
          {t`Download .xlsx`}
        </ActionButton>
        <ActionButton
          icon={Download}
          disabled={disabled}
          act={() => purchases.download(list, 'csv')}
        >
          {t`Download .csv`}
        </ActionButton>
        <ActionButton icon={Send} disabled={disabled} act={markSent}>
          {t`Download and mark as sent`}
        </ActionButton>
      </div>
      <p className={muted}>
        {t`Provisional is the standard where nothing is agreed yet. Send the sellers the file that you get by marking a list, and the next list shows what is more and what is less.`}
      </p>
    </>
  );
}

function Sellers({ list: { rows, sent_lists, incomplete } }: { list: ShownPurchases }): ReactNode {
  const { t } = useLingui();
  const apartments = incomplete.join(', ');
  return (
    <>
      {apartments && (
        <Callout tone="warning">{t`The open stages of ${apartments} are missing here, since their agreed layout has left the project.`}</Callout>
      )}
      {rows.length === 0 && (
        <Notice
          icon={PackageOpen}
          title={t`Nothing to buy`}
          text={t`No apartment needs anything here. Choose other stages, buildings or sellers.`}
        />
      )}
      {[...groupBy(rows, ({ seller }) => seller)].map(([seller, own]) => (
        <Panel key={seller} title={seller || t`No seller`}>
          <PurchaseTable label={seller || t`No seller`} rows={own} />
        </Panel>
      ))}
      {sent_lists.length > 0 && <SentLists lists={sent_lists} />}
    </>
  );
}
