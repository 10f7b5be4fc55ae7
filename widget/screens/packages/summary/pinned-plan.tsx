import { useLingui } from '@lingui/react/macro';
import { useId, type ReactNode } from 'react';
import type { LineView } from '../../../../src/contract/saved-packages';
import type { Summary } from '../../../../src/designer/packages/summary';
import { findSlot } from '../../../../src/domain/design/design';
import { numberPins } from '../../../../src/domain/design/pin-numbers';
import { useText } from '../../../app/context';
import { withPanelTexts } from '../../../app/with-panel-texts';
import { muted } from '../../../theme/base.css';
import { PinBadge, PlacedPins } from '../../plans/pins';
import { PlanPicture } from '../../plans/plan-picture';
import * as styles from './pinned-plan.css';
import { columns, lead, roomName } from './summary-screen.css';

export default withPanelTexts(PinnedPlan);

/** Every pin of the design on its plan, numbered as in the PDF. */
function PinnedPlan({ summary: { lines, rooms, pin_plan } }: { summary: Summary }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const id = useId();
  const pins = numberPins(lines);
  const title = t`On the plan`;
  return (
    <section part="pinned-plan" className={columns} aria-labelledby={id}>
      <div className={lead}>
        <h3 id={id} className={roomName}>
          {title}
        </h3>
        {pin_plan && pins.some(({ at }) => at) && (
          <div className={styles.plan}>
            <PlanPicture address={pin_plan.phone} name={title}>
              <PlacedPins pins={pins} />
            </PlanPicture>
          </div>
        )}
      </div>
      <ul>
        {pins.map((pin) => (
          <li key={pin.number} className={styles.row}>
            <PinBadge number={pin.number} isHollow={!pin.at} />{' '}
            <div className={styles.words}>
              <p>{text((findSlot(lines, pin) as LineView).name)} </p>
              <p className={muted}>
                {[
                  text(rooms.find(({ code }) => code === pin.room)?.name ?? {}),
                  pin.note.trim(),
                  !pin.at && t`Place to be agreed`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
