import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Client } from '../../../src/contract/saved-packages';
import { totalOf } from '../../../src/designer/design/totals';
import { createConfirming } from '../../../src/designer/packages/confirming';
import { linesOf } from '../../../src/designer/packages/lines';
import type { Work } from '../../../src/designer/state';
import { lacksName } from '../../../src/domain/account';
import { formatCents } from '../../../src/domain/money';
import { useDesigner, useDesignerState, useText } from '../../app/context';
import { useFigures } from '../../app/use-figures';
import { placeOf } from '../../frame/place';
import { usePackageName } from '../../frame/use-package-name';
import { Button } from '../../kit/button';
import { classNames } from '../../kit/class-names';
import { Dialog } from '../../kit/dialog';
import { muted } from '../../theme/base.css';
import { useAccount, usePart } from '../account/account-provider';
import { actions, stack } from '../account/card.css';
import { FormActions } from '../account/form/form-actions';
import { NameField } from '../account/form/name-field';
import { useAction } from '../account/form/use-action';
import { useChecks } from '../account/form/use-checks';
import { useForm } from '../account/form/use-form';
import TermsDialog from '../account/terms/terms-dialog';
import * as styles from './dialogs.css';
import { RepricingNote } from './repricing-note';
import { OverdueNote } from './standing-note';

interface ConfirmProps {
  work: Work;
  client: Client;
}

export function ConfirmPackageDialog(props: ConfirmProps): ReactNode {
  const user = useStore(useDesigner().$session)?.user;
  return user && lacksName(user) && !props.client ? <AskName /> : <Question {...props} />;
}

function AskName(): ReactNode {
  const { t } = useLingui();
  const { profile } = useAccount();
  const { close } = usePart(createConfirming);
  const { formProps, field, canSubmit } = useForm(
    { name: useChecks().fullName },
    async ({ name }) => void (await profile.update({ name })),
  );
  return (
    <Dialog title={t`What is your name?`} onClose={close}>
      <form className={stack} {...formProps}>
        <NameField hint={t`As it should stand on your order.`} {...field('name')} />
        <FormActions label={t`Continue`} canSubmit={canSubmit} onCancel={close} />
      </form>
    </Dialog>
  );
}

function Question({ work, client }: ConfirmProps): ReactNode {
  const { t } = useLingui();
  const { locale, holdings } = useDesignerState();
  const text = useText();
  const note = text(work.layout.project.orderNote);
  const lines = linesOf(work).filter(({ hidden }) => !hidden);
  const dropped = [
    ...new Set(lines.flatMap((line) => (line.isDropped ? text(line.groupName) : []))),
  ].join(', ');
  const unplaced = lines.flatMap(({ pins }) => pins.filter(({ at }) => !at)).length;
  const { $change, confirm, close } = usePart(createConfirming);
  const change = useStore($change);
  const confirming = useAction(confirm);
  const [showsTerms, setShowsTerms] = useState(false);
  const { totalLabel } = useFigures(work.layout);
  const packageName = usePackageName(work);
  const total = totalOf(work);
  const name = client?.name;
  const news = useRef<HTMLDivElement>(null);
  const isUnread = useIsUnread(change ?? total, news);
  return (
    <Dialog title={t`Confirm package`} onClose={close}>
      {change && <RepricingNote work={work} change={change} ref={news} />}
      <div ref={change ? undefined : news} tabIndex={-1} className={styles.offer}>
        <p className={styles.offerName}>{packageName}</p>
        <p className={muted}>{placeOf(work.layout, locale)}</p>
        <p className={styles.offerTotal}>
          <span>{totalLabel} </span>
          <span className={styles.amount}>{formatCents(total)}</span>
        </p>
      </div>
      {dropped && <p>{t`You are leaving out what is included: ${dropped}.`}</p>}
      {unplaced > 0 && (
        <p>{t`Pieces without a pin on the plan: ${unplaced}. Their places will be agreed on site.`}</p>
      )}
      {note && (
        <p>
          <strong className={styles.offerName}>{t`Tax and payment`}</strong>
          <span className={styles.orderNote}>{note}</span>
        </p>
      )}
      {holdings?.standing.is_overdue && <OverdueNote standing={holdings.standing} />}
      {name && <p>{t`You are confirming for ${name}. This is recorded with your name.`}</p>}
      <p>
        {t`Confirming is final: the package cannot be changed afterwards, and no other can be confirmed for this apartment. By confirming you accept the terms and conditions.`}
      </p>
      <Button look="link" className={styles.terms} onClick={() => setShowsTerms(true)}>
        {t`Read the terms`}
      </Button>
      <div className={classNames(actions, styles.pinned)}>
        <Button onClick={close}>{t`Cancel`}</Button>
        <Button
          look="primary"
          disabled={confirming.disabled || isUnread}
          onClick={confirming.onClick}
        >
          {total > 0 ? t`Confirm with obligation to pay` : t`Confirm`}
        </Button>
      </div>
      {showsTerms && <TermsDialog onClose={() => setShowsTerms(false)} />}
    </Dialog>
  );
}

const READING_MS = 1_500;

/**
 * No key or tap that was meant for one offer may accept the next. So a new offer takes the focus
 * from the button, which also rests for a moment.
 */
function useIsUnread(offer: unknown, news: RefObject<HTMLElement | null>): boolean {
  const [read, setRead] = useState(offer);
  useLayoutEffect(() => {
    if (offer === read) return undefined;
    news.current?.focus();
    const timer = setTimeout(() => setRead(offer), READING_MS);
    return () => clearTimeout(timer);
  }, [offer, read, news]);
  return offer !== read;
}

/** The summary beneath says what is missing. */
export function NothingToConfirm(): ReactNode {
  const { close } = usePart(createConfirming);
  useEffect(close, [close]);
  return null;
}
