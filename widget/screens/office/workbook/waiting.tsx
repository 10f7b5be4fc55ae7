import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { createImporting, type ImportStep } from '../../../../src/designer/office/importing';
import { pathTo } from '../../../../src/designer/office/places';
import { Button } from '../../../kit/button';
import { button } from '../../../kit/button.css';
import { usePart } from '../../account/account-provider';
import { Link } from '../links';
import { Panel } from '../page';
import { buttons, panel, start } from '../page.css';
import { Callout } from '../states';
import * as styles from './workbook.css';

export function Sending({ fileName, sent }: { fileName: string; sent: number }): ReactNode {
  const { t } = useLingui();
  const importing = usePart(createImporting);
  return (
    <Panel title={fileName}>
      {sent < 1 ? (
        <Meter label={t`Uploading`} share={sent} />
      ) : (
        <Meter label={t`Checking every cell and picture`} />
      )}
      <Button className={start} onClick={importing.reset}>
        {t`Cancel`}
      </Button>
    </Panel>
  );
}

export function Published({ step }: { step: ImportStep & { name: 'published' } }): ReactNode {
  const { t } = useLingui();
  const { projectId, projectName } = step;
  const { total, done, failed } = step.baking;
  const isBaking = done + failed < total;
  return (
    <div className={panel.sheet}>
      <Callout tone="success" title={t`${projectName} is published`}>
        {isBaking
          ? t`Buyers see the new choices and prices now. The room pictures follow as they are made, also if you leave this page.`
          : t`Buyers see the new choices and prices now.`}
      </Callout>
      {total > 0 && (
        <Meter label={t`Room pictures: ${done} of ${total}`} share={(done + failed) / total} />
      )}
      {failed > 0 && (
        <Callout tone="warning">
          {t`Pictures that could not be made: ${failed}. The server's log says why.`}
        </Callout>
      )}
      <div className={buttons}>
        <Link path={pathTo({ section: 'board', projectId })} className={button.secondary}>
          {t`Go to the board`}
        </Link>
        <Link path={pathTo({ section: 'embed', projectId })} className={button.secondary}>
          {t`Get the embed code`}
        </Link>
      </div>
    </div>
  );
}

/** With no share, it only shows that work is going on. */
export function Meter({ label, share }: { label: string; share?: number }): ReactNode {
  const percent = share === undefined ? undefined : Math.floor(share * 100);
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent}>
      <p className={styles.meterText}>
        <span>{label}</span>
        {percent !== undefined && `${percent}%`}
      </p>
      <div className={styles.track}>
        <div
          className={percent === undefined ? styles.sweep : styles.filled}
          style={{ width: `${percent ?? 30}%` }}
        />
      </div>
    </div>
  );
}
