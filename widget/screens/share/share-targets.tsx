import { useLingui } from '@lingui/react/macro';
import { ArrowUpRight, Share } from 'lucide';
import { useState, type ReactNode } from 'react';
import { facebookLink, pinterestLink, type Preview } from '../../../src/designer/share/shared-link';
import { useIsPhone } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import * as styles from './share-dialog.css';

const NETWORKS = { Facebook: facebookLink, Pinterest: pinterestLink };

/** They wait for the link: a browser opens a tab or a sheet only right after a click. */
export function ShareTargets({ preview }: { preview?: Preview }): ReactNode {
  const { t } = useLingui();
  const isPhone = useIsPhone();
  const [isUnsupported, setUnsupported] = useState(false);

  async function openSheet({ title, url }: Preview): Promise<void> {
    setUnsupported(false);
    try {
      await navigator.share({ title, url });
    } catch (error) {
      // These two mean that the sheet was closed, or is still open.
      setUnsupported(!['AbortError', 'InvalidStateError'].includes((error as Error).name));
    }
  }

  return (
    <>
      <div className={styles.targets}>
        {Object.entries(NETWORKS).map(([name, linkFor]) => (
          <a
            key={name}
            role="link"
            className={styles.network}
            href={preview && linkFor(preview)}
            aria-disabled={!preview}
            target="_blank"
            rel="noopener noreferrer"
          >
            {name}
            <Icon shape={ArrowUpRight} />
          </a>
        ))}
        {isPhone && (
          <Button
            className={styles.wholeRow}
            disabled={!preview}
            onClick={() => preview && void openSheet(preview)}
          >
            <Icon shape={Share} />
            {t`Share with another app`}
          </Button>
        )}
      </div>
      {isUnsupported && (
        <p role="alert" className={styles.prompt}>
          {t`Browser is not supporting sharing.`}
        </p>
      )}
    </>
  );
}
