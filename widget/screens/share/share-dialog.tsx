import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Link } from 'lucide';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { createSharing } from '../../../src/designer/share/shared-link';
import { useDesigner } from '../../app/context';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import { muted } from '../../theme/base.css';
import { AccountProvider, usePart } from '../account/account-provider';
import { LinkPreview } from './link-preview';
import * as styles from './share-dialog.css';
import { ShareTargets } from './share-targets';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/share' });

interface ShareDialogProps {
  /** A route that spells out the design. */
  route: string;
  onClose: () => void;
}

export default function ShareDialog(props: ShareDialogProps): ReactNode {
  return (
    <AccountProvider>
      <WithMessages catalogues={CATALOGUES}>
        <Share key={props.route} {...props} />
      </WithMessages>
    </AccountProvider>
  );
}

function Share({ route, onClose }: ShareDialogProps): ReactNode {
  const { t } = useLingui();
  const { toasts } = useDesigner();
  const sharing = usePart(createSharing);
  const [link] = useState(() => sharing.share(route));
  const preview = useStore(link.$preview);
  const [refusals, setRefusals] = useState(0);
  const field = useRef<HTMLInputElement>(null);

  const tellReady = useEffectEvent(() => toasts.show('success', { text: t`Link is ready!` }));
  useEffect(() => {
    if (preview) tellReady();
  }, [preview]);

  useEffect(() => {
    if (refusals > 0) field.current?.focus();
  }, [refusals]);

  async function copy(): Promise<void> {
    const isCopied = await link.copy();
    setRefusals((count) => (isCopied ? 0 : count + 1));
    if (isCopied) toasts.show('success', { text: t`Link copied!` });
  }

  return (
    <Dialog title={t`Share this design`} onClose={onClose}>
      <LinkPreview preview={preview} />

      <div className={styles.linkRow}>
        <input
          ref={field}
          className={styles.link}
          aria-label={t`Link`}
          placeholder={t`Making the link…`}
          value={preview?.url ?? ''}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        <Button look="primary" onClick={() => void copy()}>
          <Icon shape={Link} />
          {t`Copy link`}
        </Button>
      </div>
      {refusals > 0 && (
        <p role="alert" className={styles.prompt}>
          {t`Press Ctrl+C (⌘C on a Mac), or touch and hold the link, to copy it.`}
        </p>
      )}
      <ShareTargets preview={preview} />
      <p className={muted}>
        {t`Anyone with the link can see these choices. It holds nothing about you, and no special solutions.`}
      </p>
    </Dialog>
  );
}
