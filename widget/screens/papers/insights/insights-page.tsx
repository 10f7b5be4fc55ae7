import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { ChartColumn } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import type { Insights } from '../../../../src/contract/papers';
import { createInsights } from '../../../../src/designer/office/insights';
import { formatCents } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { useOffice } from '../../office/office-context';
import { Figures, Page, Panel } from '../../office/page';
import { panel } from '../../office/page.css';
import { Notice, WhenLoaded } from '../../office/states';
import { DataTable } from '../data-table';
import * as styles from '../papers.css';
import { Bar } from './bars';
import { EarningsChart, Margin, MissingCosts } from './earnings';
import { ProgressChart } from './progress-chart';

export function InsightsPage(): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const insights = usePart(createInsights);
  const loaded = useStore(insights.$insights);
  useEffect(() => {
    void insights.open(project.id);
    return insights.close;
  }, [insights, project.id]);
  return (
    <Page
      title={t`Insights`}
      lead={t`What the extras earn, and what buyers take. Only administrators see this page.`}
    >
      <WhenLoaded
        loaded={loaded}
        retry={() => insights.open(project.id)}
        show={(shown) => <Charts insights={shown} />}
      />
    </Page>
  );
}

function Charts({ insights }: { insights: Insights }): ReactNode {
  const { t } = useLingui();
  const { total, fees, buildings, stages, groups, upgrades } = insights;
  if (upgrades.buyers === 0 && groups.length === 0) {
    return (
      <>
        <Notice
          icon={ChartColumn}
          title={t`No orders yet`}
          text={t`Give your materials their cost prices first. Extras and margins appear here once a buyer has agreed a stage.`}
        />
        <ProgressChart {...insights} />
      </>
    );
  }
  const feeRows =
    fees.net_cents === 0 ? [] : [{ ...fees, code: '\0', name: { et: t`Change fees` } }];
  return (
    <>
      <div className={panel.sheet}>
        <Figures
          figures={[
            [
              t`Extras`,
              <>
                {formatCents(total.net_cents)}
                <span className={styles.below}>{t`Without VAT`}</span>
              </>,
            ],
            [t`Margin`, <Margin earnings={total} />],
            [t`Buyers who upgrade`, <Share {...upgrades} />],
          ]}
        />
        <p className={muted}>
          {t`The margin is the extras less what they cost you beyond what is included. Void orders and earlier sales do not count.`}
        </p>
        <MissingCosts materials={insights.missing_costs} />
      </div>
      <ProgressChart {...insights} />
      {buildings.length > 1 && (
        <EarningsChart title={t`By building`} header={t`Building`} parts={buildings} />
      )}
      {stages.length > 1 && (
        <EarningsChart title={t`By stage`} header={t`Stage`} parts={[...stages, ...feeRows]} />
      )}
      {groups.length > 0 && (
        <EarningsChart title={t`By group`} header={t`Group`} parts={[...groups, ...feeRows]} />
      )}
      {upgrades.groups.length > 0 && <Upgrades groups={upgrades.groups} />}
      {upgrades.groups.length > 0 && <UnusedOptions groups={insights.unused_options} />}
    </>
  );
}

function Share({ upgraded, buyers }: { upgraded: number; buyers: number }): ReactNode {
  const { t } = useLingui();
  if (buyers === 0) return '–';
  return (
    <>
      <span className={styles.amount}>{Math.round((100 * upgraded) / buyers)}%</span>
      <span className={styles.below}>{t`${upgraded} of ${buyers}`}</span>
    </>
  );
}

function Upgrades({ groups }: { groups: Insights['upgrades']['groups'] }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const title = t`Buyers who upgrade`;
  return (
    <Panel
      title={title}
      lead={t`Of the sold apartments in which a group is agreed, those that pay for more than the standard.`}
    >
      <DataTable
        label={title}
        rows={groups}
        keyOf={({ code }) => code}
        columns={[
          {
            header: t`Group`,
            show: ({ name, buyers, upgraded }) => (
              <>
                {text(name)}
                <Bar
                  range={[0, buyers]}
                  stretches={[
                    { look: 'whole', from: 0, to: buyers },
                    { look: 'part', from: 0, to: upgraded },
                  ]}
                />
              </>
            ),
          },
          {
            header: t({ message: 'Share', context: 'proportion' }),
            width: '15%',
            show: (group) => <Share {...group} />,
          },
        ]}
      />
    </Panel>
  );
}

function UnusedOptions({ groups }: { groups: Insights['unused_options'] }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const title = t`Options that nobody takes`;
  if (groups.length === 0)
    return (
      <Panel title={title} lead={t`In the groups agreed so far, every option has been taken.`} />
    );
  return (
    <Panel title={title} lead={t`The more buyers have decided, the more this says.`}>
      <DataTable
        label={title}
        rows={groups}
        keyOf={({ code }) => code}
        columns={[
          {
            header: t`Group`,
            width: '30%',
            show: ({ name, offered, options }) => (
              <>
                {text(name)}
                <Bar
                  range={[0, Math.max(...groups.map((group) => group.offered))]}
                  stretches={[
                    { look: 'whole', from: 0, to: offered },
                    { look: 'part', from: 0, to: options.length },
                  ]}
                />
              </>
            ),
          },
          {
            header: t`Options`,
            look: 'text',
            show: ({ options }) => options.map(({ name }) => text(name)).join('; '),
          },
          {
            header: t`Not taken`,
            width: '14%',
            show: ({ options, offered }) => `${options.length} / ${offered}`,
          },
          { header: t`Buyers who have decided`, width: '18%', show: ({ decided }) => decided },
        ]}
      />
    </Panel>
  );
}
