import { useLingui } from '@lingui/react/macro';
import { Images } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Picture } from '../../../src/contract/values';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import * as styles from './photos.css';

const Gallery = lazyView(() => import('../../pictures/gallery'));

/** The way from a product's details to its gallery. */
export function Photos({ name, photos }: { name: string; photos: Picture[] }): ReactNode {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const count = photos.length;
  const label = t`Photos (${count})`;
  return (
    <>
      <Button
        look="link"
        className={styles.opener}
        aria-label={`${label}: ${name}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon shape={Images} />
        {label}
      </Button>
      {isOpen && (
        <Extra onFailed={close}>
          {/* Escape and Tab are the gallery's, and not those of the panel beneath it. */}
          <div className={styles.unboxed} onKeyDown={(event) => event.stopPropagation()}>
            <Dialog title={name} size="reading" onClose={close}>
              <div className={styles.body}>
                <Gallery name={name} photos={photos} />
              </div>
            </Dialog>
          </div>
        </Extra>
      )}
    </>
  );
}
