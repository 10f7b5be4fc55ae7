import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { ChevronLeft, ChevronRight, Save, Share2 } from 'lucide';
import type { ReactNode } from 'react';
import { hasOnRequest, totalOf } from '../../src/designer/design/totals';
import { hasUnsavedChanges, savesInPlace } from '../../src/designer/design/unsaved';
import type { Work } from '../../src/designer/state';
import { formatCents } from '../../src/domain/money';
import { useDesigner, useIsPhone, useWorkAhead } from '../app/context';
import { Extra } from '../app/extra';
import { lazyView } from '../app/lazy-view';
import { useFigures } from '../app/use-figures';
import { Button } from '../kit/button';
import { classNames } from '../kit/class-names';
import { Icon } from '../kit/icon';
import { figures } from '../theme/base.css';
import { BarButton } from './bar-button';
import * as styles from './total-bar.css';
import type { Steps } from './use-steps';

const SummaryAction = lazyView(() => import('../screens/packages/summary-actions'));

export function TotalBar({ work, steps }: { work: Work; steps: Steps }): ReactNode {
  const { t } = useLingui();
  const { prompts, save, $session } = useDesigner();
  const isPhone = useIsPhone();
  const user = useStore($session)?.user;
  const { previous, next } = steps;
  const name = next?.name ?? '';

  const onSummary = (action: 'pdf' | 'confirm', className?: string): ReactNode =>
    user &&
    !next && (
      <Extra>
        <SummaryAction work={work} action={action} className={className} />
      </Extra>
    );

  return (
    <div part="total-bar" className={styles.bar}>
      <Total work={work} />
      {/* There it would be one too many for the row, and the summary tells it anyway. */}
      {isPhone && user && !next ? <span className={styles.gap} /> : <Budget work={work} />}
      {onSummary('pdf')}
      <BarButton
        icon={Share2}
        text={t`Share`}
        onClick={() => prompts.$prompt.set({ name: 'share' })}
      />
      <BarButton
        icon={Save}
        text={savesInPlace(work) ? t`Save` : t`Save as`}
        look={!next && (!user || hasUnsavedChanges(work)) ? 'primary' : 'secondary'}
        onClick={save}
      />
      {isPhone ? (
        <div className={styles.phoneSteps}>
          {previous && (
            <Button className={styles.phoneStep} onClick={previous.go}>
              <Icon shape={ChevronLeft} />
              <span className={styles.phoneStepName}>{previous.name}</span>
            </Button>
          )}
          {next && (
            <Button look="primary" className={styles.phoneStep} onClick={next.go}>
              <span className={styles.phoneStepName}>{name}</span>
              <Icon shape={ChevronRight} />
            </Button>
          )}
          {onSummary('confirm', styles.phoneStep)}
        </div>
      ) : next ? (
        <Button look="primary" onClick={next.go}>
          {t`Next: ${name}`}
          <Icon shape={ChevronRight} />
        </Button>
      ) : (
        onSummary('confirm')
      )}
    </div>
  );
}

function Budget({ work }: { work: Work }): ReactNode {
  const { t } = useLingui();
  const { $budget, prompts } = useDesigner();
  const left = (useStore($budget) ?? NaN) - totalOf(work);
  return (
    <button
      type="button"
      part="budget"
      className={classNames(
        styles.budget,
        left < 0 && styles.overBudget,
        isNaN(left) && styles.noBudget,
      )}
      aria-live="polite"
      onClick={() => prompts.$prompt.set({ name: 'budget' })}
    >
      <span className={styles.budgetLabel}>
        {left < 0 ? t`Over budget` : left >= 0 ? t`Budget left` : t`Set a budget`}
      </span>{' '}
      {!isNaN(left) && <b className={figures}>{formatCents(Math.abs(left))}</b>}
    </button>
  );
}

export function Total(props: { work: Work }): ReactNode {
  const work = useWorkAhead(props.work);
  const { t } = useLingui();
  const { totalLabel } = useFigures(work.layout);
  return (
    <p className={styles.total} role="status">
      <span className={styles.label}>{totalLabel} </span>
      <span part="total" className={styles.amount}>
        {formatCents(totalOf(work))}
      </span>
      {hasOnRequest(work) && (
        <span part="total-note" className={styles.lacking}>{t`+ price on request`}</span>
      )}
    </p>
  );
}
