import { useLingui } from '@lingui/react/macro';
import { MapPin } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { RoomGroup } from '../../../src/designer/design/room-groups';
import { planForPins } from '../../../src/domain/catalogue/plans';
import { useDesignerState } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { muted } from '../../theme/base.css';
import { footer } from './group-options.css';

const PinEditor = lazyView(() => import('../plans/pin-editor'));

/** The way to the plan, for a group with marks. */
export function PinsButton({ roomGroup }: { roomGroup: RoomGroup }): ReactNode {
  const { t } = useLingui();
  const { work } = useDesignerState();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { pins, count, special } = roomGroup.choice;
  const placed = pins.filter(({ at }) => at).length;
  if (!work || special || !planForPins(work.layout.plans)) return null;
  return (
    <div className={footer}>
      <Button look="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon shape={MapPin} />
        {t`Place on the plan`}
      </Button>
      {count > 0 && <span className={muted}>{t`${placed} of ${count} placed`}</span>}
      {isOpen && (
        <Extra onFailed={close}>
          <PinEditor work={work} roomGroup={roomGroup} onClose={close} />
        </Extra>
      )}
    </div>
  );
}
