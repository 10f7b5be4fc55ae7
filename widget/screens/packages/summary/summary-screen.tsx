import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { CompanyReply } from '../../../../src/contract/company';
import { shownOrder } from '../../../../src/designer/design/unsaved';
import { summaryOf, type Summary } from '../../../../src/designer/packages/summary';
import { isBareSummary, type Modal, type Work } from '../../../../src/designer/state';
import { formatDate } from '../../../../src/domain/dates';
import { isListed, relatedWorks } from '../../../../src/domain/design/lines';
import { numberPins } from '../../../../src/domain/design/pin-numbers';
import { formatCents, formatDecimal } from '../../../../src/domain/money';
import { useDesigner, useDesignerState, useIsPhone, useText } from '../../../app/context';
import { Extra } from '../../../app/extra';
import { lazyView } from '../../../app/lazy-view';
import { useFiguresFor } from '../../../app/use-figures';
import { placeOf } from '../../../frame/place';
import { usePackageName } from '../../../frame/use-package-name';
import { Button } from '../../../kit/button';
import { figures, muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { SummaryChanges } from '../../changes/summary-changes';
import { CatalogueButton } from '../../picker/catalogue-button';
import { useLineName } from '../agreed-line';
import { PackagesProvider } from '../packages-provider';
import { StandingNote } from '../standing-note';
import { RoomSummary } from './room-summary';
import * as styles from './summary-screen.css';
import { Upgrades } from './upgrades';

const PinnedPlan = lazyView(() => import('./pinned-plan'));
const TermsDialog = lazyView(() => import('../../account/terms/terms-dialog'));

interface SummaryScreenProps {
  work: Work;
  modal?: Modal;
}

export default function SummaryScreen(props: SummaryScreenProps): ReactNode {
  return (
    <PackagesProvider>
      <Sheet {...props} />
    </PackagesProvider>
  );
}

/** How far each summary was scrolled, for coming back from a room. */
const createScrollPlaces = (): Map<number, number> => new Map();

function Sheet({ work, modal }: SummaryScreenProps): ReactNode {
  const { layout } = work;
  const { t } = useLingui();
  const { markReady, router, prompts, $budget, $session } = useDesigner();
  const [isPhone, user] = [useIsPhone(), useStore($session)?.user];
  const budget = useStore($budget);
  const state = useDesignerState();
  const { locale, company } = state;
  const isBare = isBareSummary(state);
  const name = usePackageName(work);
  const summary = summaryOf(work);
  const closeTerms = (): void => router.showModal(undefined);
  const places = usePart(createScrollPlaces);
  const subject = work.saved?.id ?? layout.id;
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => void screen.current?.scrollTo(0, places.get(subject) ?? 0),
    [places, subject],
  );
  useEffect(markReady, [markReady]);
  return (
    <div
      ref={screen}
      onScroll={(event) => places.set(subject, event.currentTarget.scrollTop)}
      part="summary"
      className={isBare ? styles.bareScreen : styles.screen}
      // Without a button in it, the keyboard could not scroll it.
      {...(isBare && { tabIndex: 0, role: 'group', 'aria-label': t`Summary` })}
    >
      <div className={styles.sheet}>
        <div className={styles.columns}>
          <div>
            <h2 className={styles.title}>{t`Summary`}</h2>
            <p className={styles.subtitle}>{placeOf(layout, locale)}</p>
            {layout.project.address && <p className={styles.subtitle}>{layout.project.address}</p>}
            <p className={styles.subtitle}>{t`Package: ${name}`}</p>
            {!isBare && (
              <Button look="link" onClick={() => prompts.$prompt.set({ name: 'compare' })}>
                {t`Compare with another design`}
              </Button>
            )}
            {!isBare && budget === undefined && (
              <p className={isPhone && user ? undefined : styles.ifCramped}>
                <Button look="link" onClick={() => prompts.$prompt.set({ name: 'budget' })}>
                  {t`Set a budget`}
                </Button>
              </p>
            )}
          </div>
          {isBare ? company && <Letterhead company={company} /> : <StandingNote work={work} />}
        </div>
        {!isBare && <SummaryChanges work={work} />}
        {!isBare && !shownOrder(work) && budget !== undefined && (
          <Upgrades work={work} budget={budget} />
        )}
        {summary.rooms.map((room) => (
          <RoomSummary key={room.code} work={work} summary={summary} room={room} />
        ))}
        {numberPins(summary.lines).length > 0 && (
          <Extra>
            <PinnedPlan summary={summary} />
          </Extra>
        )}
        <div className={styles.columns}>
          <Totals summary={summary} />
        </div>
      </div>
      {modal === 'terms' && (
        <Extra onFailed={closeTerms}>
          <TermsDialog isRouted onClose={closeTerms} />
        </Extra>
      )}
    </div>
  );
}

function Letterhead({ company: { name, logo } }: { company: CompanyReply }): ReactNode {
  return logo ? (
    <img part="logo" className={styles.letterhead} src={logo} alt={name} />
  ) : (
    <strong className={styles.letterhead}>{name}</strong>
  );
}

function Totals({ summary }: { summary: Summary }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { router } = useDesigner();
  const { linePrice, totalLabel } = useFiguresFor(summary.vat, summary.included_package !== null);
  // With these, the visible lines add up.
  const related = relatedWorks(summary.lines.filter((line) => line.hidden));
  const roomless = summary.lines.filter(
    (line) =>
      !line.hidden && isListed(line) && !summary.rooms.some(({ code }) => code === line.room),
  );
  const nameOf = useLineName();
  const others = [
    ...related.map((line) => [
      `${t`Related works`}: ${line.count > 0 ? text(line.name) : `${text(line.groupName)} (${t`Left out`})`}`,
      linePrice(line),
    ]),
    ...roomless.map((line) => [`${text(line.groupName)}: ${nameOf(line)}`, linePrice(line)]),
    ...summary.revisions
      .filter(({ fee_cents }) => fee_cents !== 0)
      .map(({ made_on, fee_cents }) => {
        const date = formatDate(made_on);
        return [t`Fee for the change of ${date}`, linePrice({ cents: fee_cents })];
      }),
  ];
  const included = summary.included_package && text(summary.included_package);
  const onRequest = [
    ...new Set(
      summary.lines.flatMap((line) =>
        line.onRequest ? `${text(line.groupName)} (${text(line.name)})` : [],
      ),
    ),
  ].join(', ');
  const vat = formatDecimal(summary.vat);
  const isBare = isBareSummary(useDesignerState());
  return (
    <div className={styles.totals}>
      {others.map(([name, price], index) => (
        <p key={index} part="line" className={styles.sum}>
          <span>{name} </span>
          <span part="line-price" className={figures}>
            {price}
          </span>
        </p>
      ))}
      <p className={styles.sum}>
        <strong>{totalLabel} </strong>
        <span className={styles.total}>{formatCents(summary.total_cents)}</span>
      </p>
      {onRequest && (
        <p
          className={styles.lacking}
        >{t`Not in the total yet, since its price is on request: ${onRequest}`}</p>
      )}
      {included && (
        <p className={muted}>
          {t`The ${included} package is part of the apartment's price. Each price here is the difference from it.`}
        </p>
      )}
      {summary.vat !== '0' && <p className={muted}>{t`Prices include ${vat}% VAT.`}</p>}
      {!isBare && (
        <div className={styles.links}>
          <Button look="link" onClick={() => router.goTo({ name: 'summary', modal: 'terms' })}>
            {t`Terms and conditions`}
          </Button>
          <CatalogueButton look="link" />
        </div>
      )}
    </div>
  );
}
