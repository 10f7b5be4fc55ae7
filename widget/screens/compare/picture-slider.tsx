import { useLingui } from '@lingui/react/macro';
import { ChevronsLeftRight } from 'lucide';
import { useState, type PointerEvent, type ReactNode } from 'react';
import type { Picture } from '../../../src/contract/values';
import { useIsPhone } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { LayerStack } from '../../pictures/layer-stack';
import * as styles from './picture-slider.css';

interface PictureSliderProps {
  roomName: string;
  /** The left design's, then the right one's. */
  names: readonly [string, string];
  layers: [Picture[], Picture[]];
}

/** One room in two designs. The left one is drawn over the right, as far as the slider. */
export function PictureSlider({ roomName, names, layers }: PictureSliderProps): ReactNode {
  const { t } = useLingui();
  const size = useIsPhone() ? 'phone' : 'desktop';
  const [share, setShare] = useState(50);
  const [failed, setFailed] = useState<string>();
  const addresses = layers.map((pictures) => pictures.map((picture) => picture[size]));

  // On iOS a range input follows only a finger that began on its thumb.
  function follow({ currentTarget, clientX }: PointerEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setShare(Math.min(100, Math.max(0, ((clientX - left) / width) * 100)));
  }
  const stack = (at: 0 | 1): ReactNode => (
    <LayerStack
      addresses={addresses[at] ?? []}
      label={`${roomName}: ${names[at]}`}
      loadingLabel={t`Loading`}
      onFailed={() => setFailed(addresses.join())}
    />
  );

  // The last picture that did load would show other materials than those that are named.
  if (failed === addresses.join()) {
    return (
      <div className={styles.failed}>
        <Button onClick={() => setFailed(undefined)}>{t`Load the picture again`}</Button>
      </div>
    );
  }
  return (
    <div
      part="picture"
      className={styles.picture}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        // A finger may be about to scroll.
        if (event.pointerType === 'mouse') follow(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)
      }
    >
      {stack(1)}
      <span className={styles.name.right}>{names[1]}</span>
      <div className={styles.over} style={{ clipPath: `inset(0 ${100 - share}% 0 0)` }}>
        {stack(0)}
        <span className={styles.name.left}>{names[0]}</span>
      </div>
      <input
        type="range"
        className={styles.range}
        aria-label={t`Divide the picture between the two designs`}
        aria-valuetext={`${names[0]} ${Math.round(share)}%, ${names[1]} ${100 - Math.round(share)}%`}
        step={5}
        value={share}
        onChange={({ target }) => setShare(target.valueAsNumber)}
      />
      <div className={styles.divider} style={{ left: `${share}%` }}>
        <span className={styles.handle}>
          <Icon shape={ChevronsLeftRight} />
        </span>
      </div>
    </div>
  );
}
