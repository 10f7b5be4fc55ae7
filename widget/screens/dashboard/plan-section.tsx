import { useLingui } from '@lingui/react/macro';
import {
  ArrowUpRight,
  BookOpen,
  CalendarClock,
  CircleAlert,
  CircleCheck,
  Info,
  MessageCircle,
  Trash2,
} from 'lucide';
import type { IconNode } from 'lucide';
import { useId, type ReactNode } from 'react';
import { createCardRoutes } from '../../../src/designer/dashboard/card-routes';
import { entryKey } from '../../../src/designer/dashboard/listing';
import type { Plan } from '../../../src/designer/dashboard/plans';
import { createDownloads } from '../../../src/designer/packages/downloads';
import { hasStages } from '../../../src/designer/packages/stage-offer';
import { formatDate } from '../../../src/domain/dates';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import { useAction } from '../account/form/use-action';
import { PackagesProvider } from '../packages/packages-provider';
import { FileButton } from '../packages/special-details';
import { hasTimeline, Timeline } from '../packages/timeline';
import type { Ask } from './dialogs';
import { PackageCard } from './package-card';
import * as styles from './plan-section.css';

export function PlanSection(props: { plan: Plan; byStaff: boolean; ask: Ask }): ReactNode {
  const { plan, byStaff, ask } = props;
  const { t } = useLingui();
  const text = useText();
  const titleId = useId();
  return (
    <section part="plan" className={styles.plan} aria-labelledby={titleId}>
      <div className={styles.about}>
        <div className={styles.heading}>
          <h3 id={titleId} className={styles.title}>
            {plan.project} <span className={styles.number}>{plan.apartment}</span>{' '}
            <span className={styles.layoutName}>{text(plan.layoutName)}</span>
          </h3>
          {plan.canDelete && (
            <Button
              look="icon"
              label={t`Delete plan`}
              className={styles.remove}
              onClick={() => ask({ dialog: 'delete-plan', plan })}
            >
              <Icon shape={Trash2} />
            </Button>
          )}
        </div>
        {plan.standing.obstacle !== 'not-buyer' && (
          <p className={styles.owned}>{byStaff ? t`The client's apartment` : t`Your apartment`}</p>
        )}
        <Facts plan={plan} />
        <OrderSoFar plan={plan} />
        <AllAgreed plan={plan} />
        {plan.bookingUrl && (
          <a className={styles.booking} href={plan.bookingUrl} target="_blank" rel="noopener">
            <Icon shape={ArrowUpRight} />
            {t`Available for booking – explore apartment`}
          </a>
        )}
      </div>
      <ul className={styles.cards}>
        {plan.entries.map((entry) => (
          <PackageCard key={entryKey(entry)} entry={entry} byStaff={byStaff} ask={ask} />
        ))}
      </ul>
    </section>
  );
}

/** Where the apartment stands with confirming. */
function Facts({ plan: { id, standing, order, isRetired } }: { plan: Plan }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const fact = (tone: keyof typeof styles.fact, icon: IconNode, words: string): ReactNode => (
    <p className={styles.fact[tone]}>
      <Icon shape={icon} />
      {words}
    </p>
  );

  if (order && order.apartment_layout_id !== id) {
    const name = text(order.layout_name);
    return fact('plain', Info, t`This apartment is being built as ${name}`);
  }
  if (standing.confirmed_on) {
    const date = formatDate(standing.confirmed_on);
    return fact('done', CircleCheck, t`The finishes were confirmed on ${date}`);
  }
  if (isRetired) return fact('warning', CircleAlert, t`This layout is no longer offered`);
  if (hasStages(standing)) return null;

  const date = standing.deadline && formatDate(standing.deadline);
  if (date && standing.obstacle === 'deadline-passed')
    return fact('warning', CircleAlert, t`Not confirmed. The deadline was ${date}`);
  return (
    standing.can_confirm && (
      <>
        {fact(
          'plain',
          CalendarClock,
          date ? t`Not confirmed yet. Deadline: ${date}` : t`Not confirmed yet`,
        )}
        {fact('plain', Info, t`You can confirm one package for this layout`)}
      </>
    )
  );
}

/** It shows an order also if no package was confirmed as it. */
function OrderSoFar({ plan }: { plan: Plan }): ReactNode {
  const { id, standing, order, entries } = plan;
  const isOnCard = entries.some(({ confirmed }) => confirmed);
  const isShown = order ? order.apartment_layout_id === id : !plan.isRetired;
  if (!isShown || !(hasTimeline(plan) || (order && !isOnCard))) return null;
  return (
    <div className={styles.order}>
      <PackagesProvider>
        <Timeline apartmentLayoutId={id} standing={standing} order={order} />
      </PackagesProvider>
      {!isOnCard &&
        order?.files.map((file) => (
          <FileButton key={file.id} specialId={file.special_id} file={file} agreedIn={id} />
        ))}
    </div>
  );
}

function AllAgreed({
  plan: { id, order, standing, entries, isRetired },
}: {
  plan: Plan;
}): ReactNode {
  const { t } = useLingui();
  const { handOverPdf } = usePart(createDownloads);
  const routes = usePart(createCardRoutes);
  const download = useAction(async () => order && handOverPdf(order.id));
  if (order?.apartment_layout_id !== id || !standing.confirmed_on) return null;
  const [entry] = entries;
  return (
    <>
      <Button look="link" className={styles.handOver} {...download}>
        <Icon shape={BookOpen} />
        {t`Hand-over folder (PDF)`}
      </Button>
      {entry && !isRetired && (
        <Button look="link" className={styles.handOver} onClick={() => void routes.rooms(entry)}>
          <Icon shape={MessageCircle} />
          {t`See the rooms, or ask for a change`}
        </Button>
      )}
    </>
  );
}
