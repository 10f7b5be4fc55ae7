import { useLingui } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight } from 'lucide';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Picture } from '../../src/contract/values';
import { withPanelTexts } from '../app/with-panel-texts';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { scrollBehavior } from '../kit/scroll-behavior';
import * as styles from './gallery.css';
import { Swatch } from './swatch';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export default withPanelTexts(Gallery);

/** A product's photos in a strip that the browser itself scrolls, so a swipe feels native. */
function Gallery({ name, photos }: { name: string; photos: Picture[] }): ReactNode {
  const { t } = useLingui();
  const strip = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const count = photos.length;
  const labelOf = (number: number): string => t`Photo ${number} of ${count}`;

  function show(index: number): void {
    const left = ((index + count) % count) * (strip.current?.clientWidth ?? 0);
    strip.current?.scrollTo({ left, behavior: scrollBehavior() });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(shown + step);
  }

  return (
    <div part="gallery" className={styles.gallery} onKeyDown={onKeyDown}>
      <div
        ref={strip}
        className={styles.strip}
        role="group"
        aria-label={t`Photos: ${name}`}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          setShown(Math.round(scrollLeft / clientWidth))
        }
      >
        {photos.map((swatch, index) => (
          <div key={index} role="img" aria-label={labelOf(index + 1)} className={styles.slide}>
            <Swatch material={{ color: null, swatch, photos }} className={styles.photo} isLarge />
          </div>
        ))}
      </div>
      {count > 1 && (
        <div className={styles.controls}>
          <Button look="icon" label={t`Previous photo`} onClick={() => show(shown - 1)}>
            <Icon shape={ChevronLeft} />
          </Button>
          <span role="status">{labelOf(shown + 1)}</span>
          <Button look="icon" label={t`Next photo`} onClick={() => show(shown + 1)}>
            <Icon shape={ChevronRight} />
          </Button>
        </div>
      )}
    </div>
  );
}
