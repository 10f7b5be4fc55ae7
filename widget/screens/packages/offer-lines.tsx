import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { createConfirming } from '../../../src/designer/packages/confirming';
import {
  forcedBy,
  movedLines,
  type MovedLine,
  type StageOffer,
} from '../../../src/designer/packages/stage-offer';
import type { Work } from '../../../src/designer/state';
import type { Design } from '../../../src/domain/design/design';
import { isListed, relatedWorks, type Line } from '../../../src/domain/design/lines';
import { formatDifference, sumCents } from '../../../src/domain/money';
import { isIn } from '../../../src/domain/order/stages';
import { useText } from '../../app/context';
import { useFigures } from '../../app/use-figures';
import { Button } from '../../kit/button';
import { classNames } from '../../kit/class-names';
import { figures } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { actions } from '../account/card.css';
import { useAction } from '../account/form/use-action';
import { useLineName } from './agreed-line';
import * as styles from './dialogs.css';

interface OfferProps {
  work: Work;
  offer: StageOffer;
}

/** The lines that a confirmation sets, stage by stage. They add up to its amount. */
export function OfferedLines({ work, offer }: OfferProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const nameOf = useLineName();
  const { linePrice } = useFigures(work.layout);
  return (
    <div className={styles.offered} role="group" tabIndex={0} aria-label={t`What you confirm`}>
      {offer.stages.map((stage, at) => {
        const { code, name } = stage;
        // An accepted line whose stage has left the workbook goes with the first.
        const lines = offer.lines.filter(
          (line) => isIn([stage], line) || (at === 0 && !isIn(offer.stages, line)),
        );
        // A phone shows only the first few without scrolling, so what costs money comes first.
        const listed = [
          ...lines.filter((line) => !line.hidden && isListed(line)),
          ...relatedWorks(lines.filter(({ hidden }) => hidden)),
        ].sort((a, b) => Number(a.cents === 0) - Number(b.cents === 0));
        return (
          <div key={code} className={styles.rows}>
            <p className={styles.offerName}>{text(name)}</p>
            {listed.map((line, index) => (
              <Row
                key={index}
                work={work}
                line={line}
                price={linePrice(line)}
                isMerged={line.hidden}
              >
                {nameOf(line)}
              </Row>
            ))}
            {listed.length === 0 && <p>{t`Nothing is added in this stage.`}</p>}
          </div>
        );
      })}
    </div>
  );
}

export function Forced({ work, offer }: OfferProps): ReactNode {
  const { t } = useLingui();
  const forced = forcedBy(work, offer);
  if (forced.length === 0) return null;
  const cents = sumCents(forced.map(({ before, after }) => after.cents - before.cents));
  const amount = formatDifference(cents);
  return (
    <div part="forced" className={styles.changes}>
      <p className={styles.offerName}>{t`This also decides in later stages`}</p>
      <Moved work={work} lines={forced} />
      {cents !== 0 && (
        <p>{t`If you keep the standard there, that comes to ${amount} at today's prices. It is added when those stages are agreed.`}</p>
      )}
    </div>
  );
}

/** In place of the offer, while an overdue stage holds something else than the standard. */
export function TakeStandard({
  work,
  offer,
  standard,
}: OfferProps & { standard: Design }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { takeStandard, close } = usePart(createConfirming);
  const taking = useAction(takeStandard);
  const stages = offer.stages
    .flatMap(({ is_overdue, name }) => (is_overdue ? text(name) : []))
    .join(' · ');
  const contact = work.layout.project.salesEmail;
  return (
    <>
      <div className={styles.changes}>
        <p className={styles.offerName}>{t`The deadline has passed: ${stages}`}</p>
        <p>{t`There you can now only take the standard. That changes these choices:`}</p>
        <Moved work={work} lines={movedLines(work, work.design, standard)} />
      </div>
      <p>{t`Taking the standard saves your package and orders nothing yet. To keep your choices, write to ${contact}.`}</p>
      <div className={classNames(actions, styles.pinned)}>
        <Button onClick={close}>{t`Cancel`}</Button>
        <Button look="primary" {...taking}>
          {t`Take the standard`}
        </Button>
      </div>
    </>
  );
}

function Moved({ work, lines }: { work: Work; lines: MovedLine[] }): ReactNode {
  const { t } = useLingui();
  const nameOf = useLineName();
  return (
    <div className={styles.rows}>
      {lines.map(({ before, after }, index) => (
        <Row
          key={index}
          work={work}
          line={after}
          price={
            after.onRequest ? t`Price on request` : formatDifference(after.cents - before.cents)
          }
        >
          {nameOf(before)} → {nameOf(after)}
        </Row>
      ))}
    </div>
  );
}

interface RowProps {
  work: Work;
  line: Line;
  price: string;
  /** It stands for the same line in all rooms. */
  isMerged?: boolean;
  children: ReactNode;
}

function Row({ work, line, price, isMerged, children }: RowProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const room = work.layout.rooms.find(({ code }) => code === line.room);
  return (
    <p part="line" className={styles.row}>
      <span>
        <span className={styles.slot}>
          {isMerged ? t`Related works` : text(room?.name ?? {})} · {text(line.groupName)}{' '}
        </span>
        {children}{' '}
      </span>
      <span className={figures}>{price}</span>
    </p>
  );
}
