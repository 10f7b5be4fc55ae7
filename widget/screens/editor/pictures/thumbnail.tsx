import { Image } from 'lucide';
import { useCallback, useState, type ReactNode } from 'react';
import { Icon } from '../../../kit/icon';
import * as styles from './pictures.css';

/** A plain mark stands for a picture that is still to come, or that this browser cannot show. */
export function Thumbnail({
  of,
  shape,
}: {
  of?: File | string;
  shape: keyof typeof styles.thumbnail;
}): ReactNode {
  const [failed, setFailed] = useState<typeof of>();
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = of instanceof File ? URL.createObjectURL(of) : (of ?? '');
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [of],
  );
  return of && of !== failed ? (
    <img
      ref={show}
      alt=""
      loading="lazy"
      className={styles.thumbnail[shape]}
      onError={() => setFailed(of)}
    />
  ) : (
    <span className={styles.thumbnail[shape]}>
      <Icon shape={Image} />
    </span>
  );
}
