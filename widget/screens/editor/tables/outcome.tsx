import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { TableReading } from '../../../../src/contract/table-endpoints';
import { canBeTaken } from '../../../../src/designer/editor/bringing';
import { muted } from '../../../theme/base.css';
import { strong } from '../../office/page.css';
import { Callout } from '../../office/states';
import { LongList } from '../../office/workbook/long-list';
import { Problem } from '../../office/workbook/problems';
import { useSheetName } from '../../office/workbook/use-sheet-names';

/** What taking the table would do, or what keeps it from being taken. */
export function Outcome({ reading }: { reading: TableReading }): ReactNode {
  const { t } = useLingui();
  const sheetName = useSheetName();
  const { problems, changed, kept, conflicts, pictures } = reading;
  if (problems.length > 0) {
    const { length } = problems;
    return (
      <p className={strong}>{t`${plural(length, { one: '# problem', other: '# problems' })}`}</p>
    );
  }
  if (!canBeTaken(reading))
    return <p className={strong}>{t`Say whether the prices include VAT.`}</p>;

  const added = Object.entries(reading.added)
    .filter(([, count]) => count > 0)
    .map(([sheet, count]) => `${sheetName(sheet)}\u00a0${count}`)
    .join(', ');
  const main = [added && t`New: ${added}.`, changed > 0 && t`Rows that change: ${changed}.`];
  const more = [
    pictures > 0 && t`Pictures: ${pictures}.`,
    kept > 0 && t`Edits that stand, as the file says the same as last time: ${kept}.`,
    conflicts > 0 &&
      t`Changed both here and in the file: ${conflicts}. You choose when you publish.`,
  ];
  return (
    <>
      <p className={strong}>{main.filter(Boolean).join(' ') || t`The file brings nothing new.`}</p>
      <p className={muted}>{more.filter(Boolean).join(' ')}</p>
    </>
  );
}

export function Findings({
  reading: { problems, warnings },
}: {
  reading: TableReading;
}): ReactNode {
  const { t } = useLingui();
  const list = (all: typeof problems): ReactNode => (
    <LongList items={all} first={20} show={(one) => <Problem problem={one} />} />
  );
  return (
    <>
      {problems.length > 0 && (
        <>
          <Callout tone="error" title={t`The table cannot be taken yet`}>
            {t`Correct what the columns are, or mend the file and choose it again.`}
          </Callout>
          {list(problems)}
        </>
      )}
      {warnings.length > 0 && (
        <>
          <Callout tone="warning" title={t`Worth a look`} />
          {list(warnings)}
        </>
      )}
    </>
  );
}
