import { useLingui } from '@lingui/react/macro';
import { CalendarPlus, Check, FileDown } from 'lucide';
import type { ReactNode } from 'react';
import type { OrderInBrief } from '../../../src/contract/dashboard';
import type { Standing } from '../../../src/contract/saved-packages';
import { createDownloads } from '../../../src/designer/packages/downloads';
import { hasStages } from '../../../src/designer/packages/stage-offer';
import { formatDate } from '../../../src/domain/dates';
import { formatCents, formatDifference } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { figures } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { useAction } from '../account/form/use-action';
import * as styles from './timeline.css';

type Order = Pick<OrderInBrief, 'id' | 'total_cents' | 'revisions'>;
type Revision = Order['revisions'][number];

interface TimelineProps {
  apartmentLayoutId: number;
  standing: Standing;
  order: Order | null;
}

/** Without stages there is nothing to add to one confirmation, which its package shows. */
export function hasTimeline({
  standing,
  order,
}: Omit<TimelineProps, 'apartmentLayoutId'>): boolean {
  return (
    hasStages(standing) || (order?.revisions ?? []).some(({ kind }) => kind !== 'confirmation')
  );
}

/** What has been agreed and when, and then what is due and by when. */
export function Timeline({ apartmentLayoutId, standing, order }: TimelineProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { calendar, orderPdf } = usePart(createDownloads);
  const addToCalendar = useAction(() => calendar(apartmentLayoutId));
  const download = useAction(async () => order && orderPdf(order.id));
  const open = standing.stages.filter(({ is_open }) => is_open);
  const coming = open.filter(({ is_overdue }) => !is_overdue);
  const number = order?.id;
  return (
    <section part="timeline" className={styles.timeline} aria-label={t`Your order and deadlines`}>
      <ol className={styles.steps}>
        {order?.revisions.map((revision) => (
          <Agreed key={revision.number} orderId={order.id} revision={revision} />
        ))}
        {open.map((stage) => {
          const date = stage.deadline && formatDate(stage.deadline);
          const tone = stage.is_overdue ? 'overdue' : stage === coming[0] ? 'next' : 'later';
          const when = {
            overdue: t`The deadline was ${date}`,
            next: date ? t`Next: confirm by ${date}` : t`Next to confirm`,
            later: date && t`By ${date}`,
          }[tone];
          return (
            <li key={stage.code} className={styles.step} aria-current={tone === 'next' && 'step'}>
              <span className={styles.mark[tone]} />
              <p className={styles.words}>
                <span className={styles.name[tone]}>{text(stage.name) || t`Your choices`} </span>
                <span className={styles.when[tone]}>{when}</span>
              </p>
            </li>
          );
        })}
      </ol>
      {order && (
        <p className={styles.total}>
          <span>{open.length > 0 ? t`Order no. ${number} so far` : t`Order no. ${number}`} </span>
          <strong className={figures}>{formatCents(order.total_cents)}</strong>
        </p>
      )}
      <div className={styles.links}>
        {order && (
          <Button look="link" className={styles.link} {...download}>
            <Icon shape={FileDown} />
            {t`The order as it stands (PDF)`}
          </Button>
        )}
        {coming.some(({ deadline }) => deadline) && (
          <Button look="link" className={styles.link} {...addToCalendar}>
            <Icon shape={CalendarPlus} />
            {t`Add deadlines to calendar`}
          </Button>
        )}
      </div>
    </section>
  );
}

function Agreed({ orderId, revision }: { orderId: number; revision: Revision }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { orderPdf } = usePart(createDownloads);
  const { kind, number, amount_cents, reason } = revision;
  const download = useAction(() => orderPdf(orderId, number));
  const date = formatDate(revision.made_on);
  const stages = revision.stages.map(({ name }) => text(name)).join(' · ') || t`Your choices`;
  const [name, when] = {
    confirmation: [stages, t`Agreed on ${date}`],
    'close-out': [stages, t`Set to the standard on ${date}`],
    change: [t({ message: 'Change', context: 'revision' }), t`Agreed on ${date}`],
    resale: [t`Comes with the apartment`, t`As of ${date}`],
  }[kind];
  return (
    <li className={styles.step}>
      <span className={styles.mark.done}>
        <Icon shape={Check} className={styles.tick} />
      </span>
      <p className={styles.words}>
        <span className={styles.name.done}>{name} </span>
        <span className={styles.when.done}>
          {when}
          {amount_cents !== 0 && (
            <>
              {' · '}
              <span className={figures}>{formatDifference(amount_cents)}</span>
            </>
          )}{' '}
        </span>
        {reason && <span className={styles.when.done}>{reason}</span>}
      </p>
      <Button look="icon" className={styles.pdf} label={t`PDF of revision ${number}`} {...download}>
        <Icon shape={FileDown} />
      </Button>
    </li>
  );
}
