import type { CSSProperties, ReactNode } from 'react';
import type { NumberedPin } from '../../../src/domain/design/pin-numbers';
import { classNames } from '../../kit/class-names';
import * as styles from './pins.css';

export type Spot = NonNullable<NumberedPin['at']>;

export function spotStyle({ x, y }: Spot): CSSProperties {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}

export function PinBadge({ number, isHollow }: { number: number; isHollow?: boolean }): ReactNode {
  return <span className={classNames(styles.badge, isHollow && styles.hollow)}>{number}</span>;
}

/** Only to be looked at, over a `PlanPicture`. */
export function PlacedPins(props: { pins: NumberedPin[]; isHollow?: boolean }): ReactNode {
  return props.pins.map(
    ({ number, at }) =>
      at && (
        <span key={number} part="pin" className={styles.onPlan} style={spotStyle(at)} aria-hidden>
          <PinBadge number={number} isHollow={props.isHollow} />
        </span>
      ),
  );
}
