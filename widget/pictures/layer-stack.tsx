import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type AnimationEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { classNames } from '../kit/class-names';
import { Spinner } from '../kit/spinner';
import * as styles from './layer-stack.css';
import { NO_LAYERS, withAddresses } from './layers';

interface LayerStackProps {
  addresses: string[];
  label: string;
  loadingLabel: string;
  fit?: keyof typeof styles.fit;
  isLazy?: boolean;
  /** The first picture is drawn. */
  onShown?: () => void;
  onFailed?: () => void;
}

/**
 * Stacked pictures, of which a change swaps only those that differ. They load out of sight, and
 * then fade in together over the ones that they replace, so no frame is ever blank or half drawn.
 */
export function LayerStack(props: LayerStackProps): ReactNode {
  const { addresses, label, loadingLabel, fit = 'cover', isLazy, onShown } = props;
  const ref = useRef<HTMLDivElement>(null);
  const [held, setLayers] = useState(NO_LAYERS);
  const layers = withAddresses(held, addresses);
  if (layers !== held) setLayers(layers);
  const { wanted, replaced, turn, hiddenFrom } = layers;
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [hasPicture, isLoading] = [hiddenFrom > 1, hiddenFrom <= turn];
  const drawn = [...replaced, ...wanted].sort((a, b) => a.at - b.at);

  const load = useEffectEvent(() => {
    const images = [...(ref.current?.querySelectorAll('img') ?? [])].filter((_, at) =>
      wanted.some((layer) => layer === drawn[at] && layer.turn >= Math.min(turn, hiddenFrom)),
    );
    const isDrawable = (): boolean => images.every((image) => image.complete && image.naturalWidth);
    // With the overlays at hand, the fade begins in the same paint as the new total.
    if (!isLoading && isDrawable()) return undefined;

    let isCurrent = true;
    const hideFrom = (first: number): void => setLayers((now) => ({ ...now, hiddenFrom: first }));
    const count = (): void =>
      setProgress({ done: images.filter((image) => image.complete).length, total: images.length });
    hideFrom(Math.min(turn, hiddenFrom));
    count();
    void Promise.all(images.map((image) => whenDrawable(image, count))).then(
      () => isCurrent && (isDrawable() ? hideFrom(Infinity) : props.onFailed?.()),
    );
    return () => void (isCurrent = false);
  });
  useLayoutEffect(() => load(), [turn]);

  useEffect(() => {
    if (hasPicture) onShown?.();
  }, [hasPicture, onShown]);

  /** The newest layers end their fade last. */
  function onFadedIn({ target }: AnimationEvent): void {
    const layer =
      drawn[[...(ref.current?.querySelectorAll('img') ?? [])].indexOf(target as HTMLImageElement)];
    if (!layer || wanted.some((other) => other.turn > layer.turn)) return;
    // In the fade's last frame. A frame of its own would leave the next tap a hit test to do.
    flushSync(() => setLayers((now) => ({ ...now, replaced: [] })));
  }

  return (
    <div ref={ref} className={styles.stack} onAnimationEnd={onFadedIn}>
      <div className={styles.stack} role="img" aria-label={label} aria-busy={isLoading} />
      {drawn.map((layer) => (
        <img
          key={`${layer.turn} ${layer.at}`}
          className={classNames(
            styles.fit[fit],
            layer.turn >= hiddenFrom ? styles.loading : layer.turn > 1 && styles.fading,
          )}
          loading={isLazy ? 'lazy' : undefined}
          src={layer.address}
          alt=""
          draggable={false}
        />
      ))}
      {isLoading && progress && <Spinner label={loadingLabel} progress={progress} />}
    </div>
  );
}

async function whenDrawable(image: HTMLImageElement, onArrived: () => void): Promise<void> {
  if (!image.complete) {
    await new Promise((resolve) => {
      image.addEventListener('load', resolve);
      image.addEventListener('error', resolve);
    });
    onArrived();
  }
  // Short of memory, a browser refuses to decode ahead a picture that it can still draw.
  await image.decode().catch(() => undefined);
}
