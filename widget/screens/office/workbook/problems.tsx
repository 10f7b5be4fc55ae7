import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { WorkbookProblem } from '../../../../src/contract/workbook-preview';
import type { Refused } from '../../../../src/designer/office/importing';
import { muted } from '../../../theme/base.css';
import { Panel } from '../page';
import { panel } from '../page.css';
import { Callout } from '../states';
import { LongList } from './long-list';
import * as styles from './workbook.css';

export function Problems({ fileName, refused }: { fileName: string; refused: Refused }): ReactNode {
  const { t } = useLingui();
  const { problems, problem_count: count, warnings } = refused;
  const shown = problems.length;
  return (
    <>
      <div className={panel.sheet}>
        <Callout
          tone="error"
          title={t`${plural(count, { one: '# problem', other: '# problems' })} in ${fileName}`}
        >
          {t`Nothing has changed. Mend the file, and upload it again.`}
        </Callout>
        <LongList items={problems} first={50} show={(one) => <Problem problem={one} />} />
        {shown < count && <p className={muted}>{t`Only the first ${shown} are listed.`}</p>}
      </div>
      <Warnings warnings={warnings} />
    </>
  );
}

/** The file is sound by itself, but not together with what others have changed. */
export function MergeProblems({
  problems,
  isDraft,
}: {
  problems: WorkbookProblem[];
  isDraft: boolean;
}): ReactNode {
  const { t } = useLingui();
  if (problems.length === 0) return null;
  return (
    <div className={panel.sheet}>
      <Callout tone="error" title={t`This does not fit what others have changed`}>
        {isDraft
          ? t`Go back to the draft, which then has their changes too, and mend it there.`
          : t`Download the project, and make your changes in that file.`}
      </Callout>
      <LongList items={problems} show={(one) => <Problem problem={one} />} />
    </div>
  );
}

export function Warnings({ warnings }: { warnings: WorkbookProblem[] }): ReactNode {
  const { t } = useLingui();
  if (warnings.length === 0) return null;
  return (
    <Panel title={t`Warnings`} lead={t`They do not stop you from publishing.`}>
      <LongList items={warnings} show={(one) => <Problem problem={one} />} />
    </Panel>
  );
}

export function Problem({ problem }: { problem: WorkbookProblem }): ReactNode {
  const { t } = useLingui();
  const { sheet, row, column, setting, message } = problem;
  const cell = [row && t`row ${row}`, setting ?? (column && t`column ${column}`)];
  return (
    <>
      <p className={styles.subject}>
        {sheet ? t`Sheet ${sheet}` : t`The whole file`}
        <span className={styles.aside}>{cell.filter(Boolean).join(', ')}</span>
      </p>
      <p className={styles.detail}>{message}</p>
    </>
  );
}
