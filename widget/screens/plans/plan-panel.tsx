import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { ApartmentLayoutView, PlanView, RoomView } from '../../../src/contract/start';
import { linesOf } from '../../../src/designer/packages/lines';
import { firstOf } from '../../../src/domain/by-code';
import { planForPins } from '../../../src/domain/catalogue/plans';
import { numberPins } from '../../../src/domain/design/pin-numbers';
import { useDesignerState, useIsPhone } from '../../app/context';
import { withPanelTexts } from '../../app/with-panel-texts';
import { Dialog } from '../../kit/dialog';
import { Tabs } from '../../kit/tabs';
import { ZoomView } from '../../kit/zoom-view';
import { PlacedPins } from './pins';
import { PlanKey } from './plan-key';
import * as styles from './plan-panel.css';
import { PlanPicture } from './plan-picture';

interface PlanPanelProps {
  layout: ApartmentLayoutView;
  room: RoomView;
  onClose: () => void;
}

/** Rooms of these types are about one plan, and open on it. */
const PLAN_OF_ROOM: Record<string, PlanView['kind']> = {
  kitchen: 'kitchen',
  electric: 'electrical',
};

export default withPanelTexts(PlanPanel);

function PlanPanel({ layout, room, onClose }: PlanPanelProps): ReactNode {
  const { t } = useLingui();
  const { plans } = layout;
  const { work } = useDesignerState();
  const [plan, setPlan] = useState(
    plans.find(({ kind }) => kind === PLAN_OF_ROOM[room.type ?? '']) ?? firstOf(plans),
  );

  const wardrobes = plans.filter(({ kind }) => kind === 'wardrobe');
  function nameOf(named: PlanView): string {
    const number = wardrobes.indexOf(named) + 1;
    return {
      apartment: t`Apartment plan`,
      kitchen: t`Kitchen plan`,
      electrical: t`Electrical plan`,
      wardrobe: wardrobes.length > 1 ? t`Wardrobe ${number}` : t`Wardrobe`,
    }[named.kind];
  }

  return (
    <Dialog
      title={t`Layout`}
      size="large"
      closeLabel={useIsPhone() ? t`Close plan` : undefined}
      onClose={onClose}
    >
      <Tabs
        label={t`Plans`}
        tabs={plans.map((value) => ({ value, label: nameOf(value) }))}
        value={plan}
        onChange={setPlan}
        listClassName={styles.tabs}
        panelClassName={styles.panel}
      >
        <ZoomView key={plan.id} label={nameOf(plan)}>
          <PlanPicture address={plan.picture.desktop} name={nameOf(plan)}>
            {work && plan === planForPins(plans) && <PlacedPins pins={numberPins(linesOf(work))} />}
          </PlanPicture>
        </ZoomView>
        <PlanKey project={layout.project} room={room} plan={plan.kind} />
      </Tabs>
    </Dialog>
  );
}
