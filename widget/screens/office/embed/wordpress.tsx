import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { WORDPRESS_PLUGIN_PATH } from '../../../../src/contract/catalogue-paths';
import { shortcode, type EmbedTarget } from '../../../../src/designer/office/embed-code';
import { button } from '../../../kit/button.css';
import { Icon } from '../../../kit/icon';
import { muted } from '../../../theme/base.css';
import { useOffice } from '../office-context';
import { Copyable } from './embed-texts';
import * as styles from './embed.css';

export function WordPress({ target }: { target: EmbedTarget }): ReactNode {
  const { t } = useLingui();
  const { office } = useOffice();
  return (
    <>
      <Copyable label={t`Shortcode for WordPress`} action={t`Copy shortcode`}>
        {shortcode(office, target)}
      </Copyable>
      <div className={styles.plugin}>
        <a
          className={button.secondary}
          href={office.server_origin + WORDPRESS_PLUGIN_PATH}
          download
        >
          <Icon shape={Download} />
          {t`Download the WordPress plugin`}
        </a>
        <p className={muted}>
          {t`Upload it under Plugins in WordPress. Then paste the shortcode into a page, or add the Home Designer block.`}
        </p>
      </div>
    </>
  );
}
