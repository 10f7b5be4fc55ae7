import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Maximize2, X } from 'lucide';
import { useCallback, useState, type ComponentProps, type ReactNode } from 'react';
import type { RoomView } from '../../../src/contract/start';
import type { Work } from '../../../src/designer/state';
import { useDesigner, useIsPhone, useIsStaff, useWorkAhead } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { RoomPicture } from '../../pictures/room-picture';
import { usePrefetch } from '../../pictures/use-prefetch';
import * as styles from './stage.css';

const LargePicture = lazyView(() => import('../../pictures/large-picture'));
const RoomRename = lazyView(() => import('../staff/room-rename'));
const PlanPanel = lazyView(() => import('../plans/plan-panel'));

function PictureAhead(props: ComponentProps<typeof RoomPicture>): ReactNode {
  return <RoomPicture {...props} work={useWorkAhead(props.work)} />;
}

/** The room's picture, with the controls that lie over it. */
export function Stage({ work, room }: { work: Work; room: RoomView }): ReactNode {
  const { t } = useLingui();
  const { markReady, $showsDisclaimer } = useDesigner();
  const showsDisclaimer = useStore($showsDisclaimer);
  const isStaff = useIsStaff();
  const size = useIsPhone() ? 'phone' : 'desktop';
  const [open, setOpen] = useState<'picture' | 'plans'>();
  const close = (): void => setOpen(undefined);

  const [shownRoom, setShownRoom] = useState<RoomView>();
  const onShown = useCallback(() => {
    setShownRoom(room);
    markReady();
  }, [markReady, room]);
  usePrefetch({ layout: work.layout, room, size }, shownRoom === room);

  return (
    <div className={styles.column}>
      <div part="picture" className={styles.stage}>
        <PictureAhead key={room.code} work={work} room={room} size={size} onShown={onShown} />
        <div className={styles.tools}>
          {work.layout.plans.length > 0 && (
            <Button look="floating" className={styles.tool} onClick={() => setOpen('plans')}>
              {t`View layout`}
            </Button>
          )}
          {isStaff && (
            <Extra>
              <RoomRename room={room} />
            </Extra>
          )}
          {room.picture && (
            <Button
              look="floating"
              className={styles.tool}
              label={t`Enlarge the picture`}
              onClick={() => setOpen('picture')}
            >
              <Icon shape={Maximize2} />
            </Button>
          )}
        </div>
        {room.picture && showsDisclaimer && (
          <p className={styles.disclaimer}>
            {t`Illustration. Colours may differ from the real material.`}
            <Button
              look="icon"
              className={styles.closeDisclaimer}
              label={t`Close the note`}
              onClick={() => $showsDisclaimer.set(false)}
            >
              <Icon shape={X} />
            </Button>
          </p>
        )}
      </div>
      {open && (
        <Extra onFailed={close}>
          {open === 'picture' && <LargePicture work={work} room={room} onClose={close} />}
          {open === 'plans' && <PlanPanel layout={work.layout} room={room} onClose={close} />}
        </Extra>
      )}
    </div>
  );
}
