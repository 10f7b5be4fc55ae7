import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { DraftProblem } from '../../../src/contract/draft-endpoints';
import { CODE_COLUMNS, labelsIn } from '../../../src/designer/editor/draft';
import { createEntrance } from '../../../src/designer/office/entrance';
import { pathTo } from '../../../src/designer/office/places';
import { groupBy } from '../../../src/domain/by-code';
import { EDITED_SHEETS } from '../../../src/domain/catalogue/edits';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { button } from '../../kit/button.css';
import { usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import { Link } from '../office/links';
import { Panel } from '../office/page';
import * as page from '../office/page.css';
import { LongList } from '../office/workbook/long-list';
import { useSheetName } from '../office/workbook/use-sheet-names';
import { aside } from '../office/workbook/workbook.css';
import { Checklist } from './checklist';
import { useEditor } from './editor-context';
import { useColumnName } from './field-words';

export function Start(): ReactNode {
  const { t } = useLingui();
  const { draft } = useEditor();
  const isNew = draft.project_id === null;
  const problems = (
    <Findings title={t`Still missing before it can go live`} findings={draft.problems} />
  );
  return (
    <>
      {!isNew && problems}
      <Checklist />
      {isNew && problems}
      <Findings
        title={t`Worth a look`}
        lead={t`These do not stop you from publishing.`}
        findings={draft.warnings}
      />
      <DraftActions />
    </>
  );
}

function Findings({
  findings,
  ...panel
}: {
  title: string;
  lead?: string;
  findings: DraftProblem[];
}): ReactNode {
  const { t } = useLingui();
  const { draft, show } = useEditor();
  const { locale } = useDesignerState();
  const [sheetName, columnName] = [useSheetName(), useColumnName()];
  if (findings.length === 0) return null;
  const alike = groupBy(findings, ({ sheet, column, message }) => `${sheet} ${column} ${message}`);

  function describe([first, ...others]: DraftProblem[]): ReactNode {
    const { sheet, row, column, message } = first as DraftProblem;
    const tab = EDITED_SHEETS.find((name) => name === sheet);
    const cells = (tab && draft.sheets[tab].rows[row ?? -1]?.cells) ?? {};
    const code = cells[CODE_COLUMNS[sheet] ?? ''];
    const codes = [
      cells.layout,
      cells.building,
      cells.apartment,
      cells.room,
      cells.group,
      cells.material,
    ];
    const count = others.length + 1;
    const thing =
      count > 1
        ? t`${plural(count, { one: '# row', other: '# rows' })}`
        : code
          ? labelsIn(draft, sheet, locale).get(code)
          : codes.filter(Boolean).join(' · ');
    const where = [sheetName(sheet), thing, column && columnName(column, sheet)]
      .filter(Boolean)
      .join(' · ');
    return (
      <>
        <p className={page.rowText}>
          {message}
          <span className={aside}>{where}</span>
        </p>
        {tab && (
          <Button look="link" label={t`Show: ${where}`} onClick={() => show(tab, row)}>
            {t`Show`}
          </Button>
        )}
      </>
    );
  }
  return (
    <Panel {...panel}>
      <LongList items={[...alike.values()]} show={describe} />
    </Panel>
  );
}

function DraftActions(): ReactNode {
  const { t } = useLingui();
  const { draft, drafting } = useEditor();
  const { go } = usePart(createEntrance);
  const [isAsking, setAsking] = useState(false);
  const projectId = draft.project_id ?? undefined;

  async function discard(): Promise<void> {
    const isGone = await drafting.discard();
    setAsking(false);
    if (isGone && projectId) await drafting.open({ project_id: projectId });
    else if (isGone) go(pathTo({ section: 'edit', tab: 'new' }), 'replace');
  }

  return (
    <div className={page.buttons}>
      {projectId && (
        <Link
          path={pathTo({ section: 'edit', projectId, tab: 'new' })}
          className={button.secondary}
        >
          {t`Begin the next project`}
        </Link>
      )}
      {draft.change_count > 0 && (
        <Button onClick={() => setAsking(true)}>{t`Discard the draft`}</Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={t`Discard the draft?`}
          action={t`Discard the draft`}
          look="danger"
          onConfirm={discard}
          onClose={() => setAsking(false)}
        >
          {t`All that you have not published is lost for good.`}
        </ConfirmDialog>
      )}
    </div>
  );
}
