import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { BadgeCheck, CalendarClock, Info } from 'lucide';
import type { ReactNode } from 'react';
import type { Holdings } from '../../../src/contract/saved-packages';
import { confirmability } from '../../../src/designer/packages/confirmability';
import { otherFixedVariant } from '../../../src/designer/packages/held-layout';
import { createPackageSync } from '../../../src/designer/packages/package-sync';
import { isQuoteAskedFor } from '../../../src/designer/packages/quote-request';
import { createSaving } from '../../../src/designer/packages/saving';
import { hasStages } from '../../../src/designer/packages/stage-offer';
import type { Work } from '../../../src/designer/state';
import { formatDate } from '../../../src/domain/dates';
import { useDesigner, useDesignerState, useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import * as styles from './standing-note.css';
import { hasTimeline, Timeline } from './timeline';

/** Where the design stands on its way to an order, and what is missing. */
export function StandingNote({ work }: { work: Work }): ReactNode {
  const { t } = useLingui();
  const { holdings, isSaving } = useDesignerState();
  const sync = usePart(createPackageSync);
  const saving = usePart(createSaving);
  const session = useStore(useDesigner().$session);
  const user = session?.user;
  const isLoading = useStore(sync.$isLoading);
  const offersQuote = usePart(isQuoteAskedFor) || work.layout.project.showQuote;
  return (
    <div part="standing" className={styles.column}>
      {holdings && <Standing work={work} holdings={holdings} />}
      {holdings && hasTimeline(holdings) && (
        <Timeline apartmentLayoutId={work.layout.id} {...holdings} />
      )}
      {!user && (
        <Note icon={Info}>
          {session
            ? t`To confirm your choices, first verify your email address with the link that we sent you.`
            : t`Have you bought this apartment? Log in with the email address that you gave the developer to confirm your choices.`}
        </Note>
      )}
      {user && !holdings && !isLoading && (
        <Note icon={Info}>
          {t`Your packages could not be loaded.`}{' '}
          <Button look="link" onClick={() => void sync.refresh()}>{t`Try again`}</Button>
        </Note>
      )}
      {offersQuote && !holdings?.standing.confirmed_on && !work.saved?.order && (
        <Button disabled={isSaving} onClick={() => void saving.requestQuote()}>
          {t`Request a quote`}
        </Button>
      )}
    </div>
  );
}

function Standing({ work, holdings }: { work: Work; holdings: Holdings }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { router } = useDesigner();
  const { standing, client, user } = holdings;
  const state = confirmability(work, holdings);
  const order = work.saved?.order;
  if (state === 'confirmed' && order) {
    const date = formatDate(order.confirmed_on);
    const { id: number, buyer: named, helper } = order;
    const buyer = named || helper;
    return (
      <Note icon={BadgeCheck} tone="confirmed">
        {t`Order no. ${number}.`}{' '}
        {helper && named
          ? t`Confirmed on ${date} by ${helper} for ${buyer}.`
          : t`Confirmed on ${date} by ${buyer}.`}{' '}
        {!hasTimeline(holdings) && t`Shown as it was on that day.`}
      </Note>
    );
  }

  const fixed = otherFixedVariant(work, holdings);
  if (fixed) {
    const variant = work.layout.variants.find(({ id }) => id === fixed);
    const name = variant && text(variant.name);
    return (
      <Note icon={Info} tone="warning">
        {name
          ? t`This apartment is being built as ${name}, so nothing can be confirmed in this planning variant.`
          : t`A package has already been confirmed for this apartment.`}{' '}
        {name && (
          <Button look="link" onClick={() => void router.switchVariant(fixed)}>
            {t`Go to ${name}`}
          </Button>
        )}
      </Note>
    );
  }
  if (state === 'ready' && standing.from_paper) {
    return (
      <Note icon={Info}>
        {t`This apartment's buyer has no account. You can confirm what they have chosen on paper.`}
      </Note>
    );
  }
  if (state === 'ready' && standing.is_overdue) return <OverdueNote deadline={standing.deadline} />;
  // The timeline says what is due.
  if (state === 'ready' && hasStages(standing)) return null;

  const deadline = standing.deadline && formatDate(standing.deadline);
  const email = (client ?? user).email;
  const contact = work.layout.project.salesEmail;
  const coBuyer = work.saved?.co_buyer;
  const texts = {
    ready: deadline
      ? t`You can confirm one package for this apartment. The deadline is ${deadline}.`
      : t`You can confirm one package for this apartment.`,
    unsaved: t`Save your changes to confirm them.`,
    'not-own': t`This is a draft by ${coBuyer}. To change or confirm it, save it as your own.`,
    'special-unfinished': t`A special solution has no name or no price yet, so this package cannot be confirmed.`,
    'price-on-request': t`What has its price on request cannot be ordered yet. Ask the price in its room, or choose something else.`,
    'not-buyer': t`Only this apartment's buyers can confirm a package, and ${email} is not among them. If that is wrong, write to ${contact}.`,
    'deadline-passed': t`The deadline for confirming was ${deadline}. Please write to ${contact}.`,
    'already-confirmed': hasTimeline(holdings)
      ? t`All choices for this apartment are agreed. You can ask for a change beside each choice in its room.`
      : t`A package has already been confirmed for this apartment.`,
    confirmed: '',
  };
  return <Note icon={state === 'ready' ? CalendarClock : Info}>{texts[state]}</Note>;
}

/** For staff, whom a deadline does not stop. */
export function OverdueNote(props: { deadline: string | null }): ReactNode {
  const { t } = useLingui();
  const deadline = formatDate(props.deadline ?? '');
  return (
    <Note icon={CalendarClock} tone="warning">
      {t`The deadline was ${deadline} and has passed. As staff, you can still confirm for the buyer.`}
    </Note>
  );
}

interface NoteProps {
  icon: typeof Info;
  tone?: keyof typeof styles.note;
  children: ReactNode;
}

export function Note({ icon, tone = 'plain', children }: NoteProps): ReactNode {
  return (
    <p className={styles.note[tone]}>
      <Icon shape={icon} />
      <span>{children}</span>
    </p>
  );
}
