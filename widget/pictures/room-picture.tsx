import { useLingui } from '@lingui/react/macro';
import { RotateCw } from 'lucide';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import type { RoomView } from '../../src/contract/start';
import type { Picture } from '../../src/contract/values';
import { roomGroups } from '../../src/designer/design/room-groups';

import { retrying } from '../../src/designer/retrying';
import type { Work } from '../../src/designer/state';
import { roomLayers } from '../../src/domain/design/overlays';
import { useText } from '../app/context';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { LayerStack } from './layer-stack';
import { MaterialBoard } from './material-board';
import * as styles from './room-picture.css';
import { loadImage } from './swatch';

interface RoomPictureProps extends Pick<
  ComponentProps<typeof LayerStack>,
  'fit' | 'isLazy' | 'onShown'
> {
  work: Work;
  room: RoomView;
  size: keyof Picture;
}

/** The room as designed, or else a board of its materials. Fills its positioned parent. */
export function RoomPicture({ work, room, size, onShown, ...rest }: RoomPictureProps): ReactNode {
  const { t } = useLingui();
  const name = useText()(room.name);
  const label = t`${name} with the chosen finishes`;
  const addresses = roomLayers(room, work.design).map((picture) => picture[size]);
  const [failed, setFailed] = useState<string>();
  // The last picture that did load would show other materials than the chosen ones.
  const hasFailed = failed === addresses.join(' ');
  const showsBoard = addresses.length === 0 || hasFailed;

  useEffect(() => {
    if (showsBoard) onShown?.();
  }, [showsBoard, onShown]);

  useEffect(() => {
    let isCurrent = true;
    // Out of sight, so that the board does not flicker while the network is away.
    if (failed)
      retrying(() => Promise.all(failed.split(' ').map(loadImage))).then(
        () => isCurrent && setFailed(undefined),
        () => undefined,
      );
    return () => void (isCurrent = false);
  }, [failed]);

  if (!showsBoard) {
    return (
      <LayerStack
        {...rest}
        addresses={addresses}
        label={label}
        loadingLabel={t`Loading`}
        onShown={onShown}
        onFailed={() => setFailed(addresses.join(' '))}
      />
    );
  }
  return (
    <>
      <MaterialBoard groups={roomGroups(work, room.code)} label={label} roomName={name} />
      {hasFailed && (
        <Button look="floating" className={styles.retry} onClick={() => setFailed(undefined)}>
          <Icon shape={RotateCw} />
          {t`Load the picture again`}
        </Button>
      )}
    </>
  );
}
