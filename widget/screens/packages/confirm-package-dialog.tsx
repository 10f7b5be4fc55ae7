import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Info, Users } from 'lucide';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Holdings } from '../../../src/contract/saved-packages';
import { createConfirming } from '../../../src/designer/packages/confirming';
import {
  hasStages,
  isForBuyer,
  newerDraft,
  stageOffer,
  withStandardInOverdue,
  type StageOffer,
} from '../../../src/designer/packages/stage-offer';
import type { Work } from '../../../src/designer/state';
import { lacksName } from '../../../src/domain/account';
import { whyUnorderable } from '../../../src/domain/design/lines';
import { formatCents } from '../../../src/domain/money';
import { useDesigner, useDesignerState, useText } from '../../app/context';
import { useFigures } from '../../app/use-figures';
import { placeOf } from '../../frame/place';
import { usePackageName } from '../../frame/use-package-name';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { SelectField } from '../../kit/select-field';
import { figures, muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { useAction } from '../account/form/use-action';
import { NameQuestion } from '../account/name-question';
import TermsDialog from '../account/terms/terms-dialog';
import { BindingButtons } from './binding-buttons';
import * as styles from './dialogs.css';
import { Forced, OfferedLines, TakeStandard } from './offer-lines';
import { RepricingNote } from './repricing-note';
import { Note, OverdueNote } from './standing-note';

interface ConfirmProps {
  work: Work;
  holdings: Holdings;
}

export function ConfirmPackageDialog(props: ConfirmProps): ReactNode {
  const user = useStore(useDesigner().$session)?.user;
  const { close } = usePart(createConfirming);
  const isNameless = user && lacksName(user) && !isForBuyer(props.holdings);
  return isNameless ? <NameQuestion onClose={close} /> : <Question {...props} />;
}

function Question({ work, holdings }: ConfirmProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { $stage, close } = usePart(createConfirming);
  const offer = stageOffer(work, holdings, useStore($stage));
  const { standing } = holdings;
  const stages = standing.stages.filter(
    ({ is_open, is_overdue }) => is_open && (isForBuyer(holdings) || !is_overdue),
  );
  const standard = withStandardInOverdue(work, offer, holdings);
  return (
    <Dialog title={hasStages(standing) ? t`Confirm choices` : t`Confirm package`} onClose={close}>
      <NewerDraft work={work} holdings={holdings} />
      {stages.length > 1 && (
        <SelectField
          label={t`Confirm up to and including`}
          value={offer.stages.at(-1)?.code ?? ''}
          options={stages.map(({ code, name }) => ({ value: code, label: text(name) }))}
          onChange={(code) => $stage.set(code)}
        />
      )}
      {standard ? (
        <TakeStandard work={work} offer={offer} standard={standard} />
      ) : (
        <Offer work={work} holdings={holdings} offer={offer} />
      )}
    </Dialog>
  );
}

function Offer({ work, holdings, offer }: ConfirmProps & { offer: StageOffer }): ReactNode {
  const { t } = useLingui();
  const { locale } = useDesignerState();
  const { toasts } = useDesigner();
  const text = useText();
  const note = text(work.layout.project.orderNote);
  const lines = offer.lines.filter(({ hidden }) => !hidden);
  const dropped = [
    ...new Set(lines.flatMap((line) => (line.isDropped ? text(line.groupName) : []))),
  ].join(', ');
  const unplaced = lines.flatMap(({ pins }) => pins.filter(({ at }) => !at)).length;
  const { $change, $stage, confirm, close } = usePart(createConfirming);
  const change = useStore($change);
  const confirming = useAction(async () => {
    const agreed = await confirm();
    if (agreed === 'overtaken') {
      const words = t`This stage has just been confirmed by someone else. You now see what was agreed.`;
      return toasts.show('error', { text: words });
    }
    const stages = agreed?.stages.map(({ name }) => text(name)).join(' · ');
    if (stages) toasts.show('success', { text: t`Agreed: ${stages}` });
  });
  const [showsTerms, setShowsTerms] = useState(false);
  const { totalLabel } = useFigures(work.layout);
  const packageName = usePackageName(work);
  const { amountCents, totalCents } = offer;
  const isStaged = hasStages(holdings.standing);
  const unorderable = whyUnorderable(offer.lines);
  const overdue = offer.stages.findLast(({ is_overdue }) => is_overdue);
  const name = holdings.client?.name;
  const news = useRef<HTMLDivElement>(null);
  const isUnread = useIsUnread(
    change ?? `${offer.later.length} ${totalCents}`,
    useStore($stage),
    news,
  );
  return (
    <>
      {change && <RepricingNote work={work} change={change} total={totalCents} ref={news} />}
      <div ref={change ? undefined : news} tabIndex={-1} className={styles.offer}>
        <p className={styles.offerName}>{packageName}</p>
        <p className={muted}>{placeOf(work.layout, locale)}</p>
        {isStaged && <OfferedLines work={work} offer={offer} />}
        {isStaged && (
          <p className={styles.row}>
            <span>
              {work.layout.project.vat === '0'
                ? t`New order total`
                : t`New order total with VAT`}{' '}
            </span>
            <strong className={figures}>{formatCents(totalCents)}</strong>
          </p>
        )}
      </div>
      <Forced work={work} offer={offer} />
      {unorderable && (
        <Note icon={Info} tone="warning">
          {unorderable === 'price-on-request'
            ? t`Something here has its price on request, and cannot be ordered yet. You can confirm an earlier stage.`
            : t`A special solution here has no name or no price yet. You can confirm an earlier stage.`}
        </Note>
      )}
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
      {overdue && isForBuyer(holdings) && <OverdueNote deadline={overdue.deadline} />}
      {holdings.standing.from_paper && (
        <p>{t`You are confirming what the buyer has chosen on paper. This is recorded with your name.`}</p>
      )}
      {name && <p>{t`You are confirming for ${name}. This is recorded with your name.`}</p>}
      <p>
        {isStaged
          ? t`Confirming is final: these choices and this planning variant are then fixed, unless the developer agrees to a change. By confirming you accept the terms and conditions.`
          : t`Confirming is final: the package cannot be changed afterwards, and no other can be confirmed for this apartment. By confirming you accept the terms and conditions.`}
      </p>
      <Button look="link" className={styles.terms} onClick={() => setShowsTerms(true)}>
        {t`Read the terms`}
      </Button>
      <BindingButtons
        label={isStaged ? t`You order now` : totalLabel}
        amount={formatCents(amountCents)}
      >
        <Button onClick={close}>{t`Cancel`}</Button>
        <Button
          look="primary"
          disabled={confirming.disabled || isUnread || unorderable !== undefined}
          onClick={confirming.onClick}
        >
          {amountCents > 0 ? t`Confirm with obligation to pay` : t`Confirm`}
        </Button>
      </BindingButtons>
      {showsTerms && <TermsDialog onClose={() => setShowsTerms(false)} />}
    </>
  );
}

function NewerDraft({ work, holdings }: ConfirmProps): ReactNode {
  const { t } = useLingui();
  const { router } = useDesigner();
  const draft = newerDraft(work, holdings);
  if (!draft) return null;
  const { id, name, co_buyer: coBuyer, apartment_layout_id } = draft;
  return (
    <Note icon={Users} tone="warning">
      {t`${coBuyer} has saved a newer draft for this apartment.`}{' '}
      <Button look="link" onClick={() => void router.openSavedPackage(id, apartment_layout_id)}>
        {t`Open ${name}`}
      </Button>
    </Note>
  );
}

const READING_MS = 1_500;

/**
 * No key or tap that was meant for one offer may accept the next. So a new offer takes the focus
 * from the button, which also rests for a moment. One that the buyer has `picked` is no surprise.
 */
function useIsUnread(
  offer: unknown,
  picked: unknown,
  news: RefObject<HTMLElement | null>,
): boolean {
  const [seen, setSeen] = useState({ offer, picked });
  if (picked !== seen.picked) setSeen({ offer, picked });
  const read = picked === seen.picked ? seen.offer : offer;
  useLayoutEffect(() => {
    if (offer === read) return undefined;
    news.current?.focus();
    const timer = setTimeout(() => setSeen({ offer, picked }), READING_MS);
    return () => clearTimeout(timer);
  }, [offer, picked, read, news]);
  return offer !== read;
}

/** The summary beneath says what is missing. */
export function NothingToConfirm(): ReactNode {
  const { close } = usePart(createConfirming);
  useEffect(close, [close]);
  return null;
}
