import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { LineView } from '../../../src/contract/saved-packages';
import {
  differsOnlyInPins,
  lacksPrice,
  type Differences,
} from '../../../src/designer/compare/differences';
import type { Summary } from '../../../src/designer/packages/summary';
import { formatCents, formatDifference } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { useFiguresFor } from '../../app/use-figures';
import { isPictured, Swatch } from '../../pictures/swatch';
import { figures, muted, screenReaderOnly } from '../../theme/base.css';
import { useLineName } from '../packages/agreed-line';
import * as styles from './compare.css';

interface DifferenceListProps {
  differences: Differences;
  /** The left design's, then the right one's. */
  names: readonly [string, string];
  /** Either one, for how prices are told. */
  summary: Summary;
}

export function DifferenceList({ differences, names, summary }: DifferenceListProps): ReactNode {
  const { rooms, otherCents, totalCents, isIncomplete } = differences;
  const { t } = useLingui();
  const text = useText();
  const nameOf = useLineName();
  const { linePrice } = useFiguresFor(summary.vat, summary.included_package !== null);
  const [name, amount] = [names[1], formatCents(Math.abs(totalCents))];
  const differing = rooms.filter(({ lines }) => lines.length > 0);

  const side = (line: LineView | undefined, at: number): ReactNode => (
    <p key={at} className={styles.holding}>
      <span className={screenReaderOnly}>{names[at]}: </span>
      {line && line.count > 0 && isPictured(line) && (
        <Swatch material={line} className={styles.swatch} />
      )}
      <span className={styles.words}>
        {line ? nameOf(line) : '–'}{' '}
        {line && (
          <span className={styles.price}>
            {lacksPrice(line) ? t`Price on request` : linePrice(line)}
          </span>
        )}
      </span>
    </p>
  );
  return (
    <div className={styles.list} tabIndex={0} role="region" aria-label={t`What differs`}>
      <p role="status" className={styles.verdict}>
        {totalCents > 0
          ? t`${name} costs ${amount} more.`
          : totalCents < 0
            ? t`${name} costs ${amount} less.`
            : differing.length > 0
              ? t`Both cost the same.`
              : t`The two are the same.`}{' '}
        {isIncomplete && (
          <span className={styles.lacking}>{t`What has no price yet is not counted.`}</span>
        )}
      </p>
      {differing.map(({ room, lines }) => (
        <div key={room.code}>
          <h3 className={styles.roomName}>{text(room.name)}</h3>
          <ul>
            {lines.map(({ slot, sides, cents }) => (
              <li key={slot.group} part="line" className={styles.line}>
                <p className={styles.lineHead}>
                  <span className={muted}>{text(slot.groupName)} </span>
                  {differsOnlyInPins({ slot, sides, cents })
                    ? t`Placed differently on the plan`
                    : !sides.some(lacksPrice) && (
                        <strong className={figures}>{formatDifference(cents)}</strong>
                      )}
                </p>
                {sides.map(side)}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {otherCents !== 0 && (
        <div part="line" className={styles.line}>
          <p className={styles.lineHead}>
            <span className={muted}>{t`Related works and fees`} </span>
            <strong className={figures}>{formatDifference(otherCents)}</strong>
          </p>
        </div>
      )}
    </div>
  );
}
