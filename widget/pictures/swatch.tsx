import type { ReactNode, SyntheticEvent } from 'react';
import type { MaterialView } from '../../src/contract/start';
import { retrying } from '../../src/designer/retrying';
import { classNames } from '../kit/class-names';
import * as styles from './swatch.css';

interface SwatchProps {
  material: Pick<MaterialView, 'color' | 'swatch' | 'photos'>;
  /** Gives it its size. */
  className: string;
  isLarge?: boolean;
}

/** A material's picture, over its colour while that loads. Its name always stands beside it. */
export function Swatch({
  material: { color, swatch, photos },
  className,
  isLarge,
}: SwatchProps): ReactNode {
  const isPhoto = Boolean(photos?.length);
  return (
    <span
      part="swatch"
      className={classNames(styles.swatch, className, isPhoto && styles.photo)}
      style={color && !isPhoto ? { background: color } : undefined}
    >
      {swatch && (
        <img
          key={swatch.phone}
          className={styles.picture}
          src={isLarge ? swatch.desktop : swatch.phone}
          alt=""
          loading="lazy"
          draggable={false}
          onError={showWhenLoaded}
        />
      )}
    </span>
  );
}

export function isPictured({ color, swatch }: SwatchProps['material']): boolean {
  return Boolean(color ?? swatch);
}

export function loadImage(src: string): Promise<void> {
  return Object.assign(new Image(), { src }).decode();
}

/** A picture that failed would show as a broken icon, and the browser would never try again. */
function showWhenLoaded({ currentTarget: image }: SyntheticEvent<HTMLImageElement>): void {
  image.style.visibility = 'hidden';
  retrying(() => loadImage(image.src)).then(
    () => {
      image.setAttribute('src', image.src);
      image.style.visibility = '';
    },
    () => undefined,
  );
}
