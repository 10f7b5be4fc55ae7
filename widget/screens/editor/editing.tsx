import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useMemo, useState, type ReactNode } from 'react';
import { textOf, type Draft } from '../../../src/designer/editor/draft';
import { createDrafting } from '../../../src/designer/editor/drafting';
import { createEntrance } from '../../../src/designer/office/entrance';
import { pathTo, type OfficePlace } from '../../../src/designer/office/places';
import { firstOf } from '../../../src/domain/by-code';
import { EDITED_SHEETS, type EditedSheet } from '../../../src/domain/catalogue/edits';
import { usePart } from '../account/account-provider';
import { panel } from '../office/page.css';
import { Callout } from '../office/states';
import { DraftBar } from './draft-bar';
import { EditorContext, useEditor, type Editor, type Tab } from './editor-context';
import { EditorTabs } from './editor-tabs';
import * as styles from './editor.css';
import { RowDialog } from './form/row-dialog';
import { RowForm } from './form/row-form';
import { Quantities } from './quantities';
import { Rules } from './rules';
import { SheetHeader } from './sheet-header';
import { SheetTable } from './sheet-table';
import { Start } from './start';

interface EditingProps {
  draft: Draft;
  place: OfficePlace;
  /** News that goes above the tabs. */
  children: ReactNode;
}

export function Editing({ draft, place, children }: EditingProps): ReactNode {
  const { t } = useLingui();
  const drafting = usePart(createDrafting);
  const { go } = usePart(createEntrance);
  const { shifting } = useStore(drafting.$saving);
  const [opened, setOpened] = useState<{ sheet: EditedSheet; row: number; loads: number }>();
  const tab = EDITED_SHEETS.find((sheet) => sheet === place.tab) ?? 'start';
  const { draftId, projectId } = place;

  const editor = useMemo((): Editor => {
    const pathOf = (to: Tab): string => pathTo({ section: 'edit', draftId, projectId, tab: to });
    return {
      draft,
      drafting,
      pathOf,
      show(to, row) {
        if (to !== tab) go(pathOf(to));
        const hasForm = !['start', 'company', 'project', 'quantities'].includes(to);
        setOpened(
          hasForm && row !== undefined
            ? { sheet: to as EditedSheet, row, loads: draft.loads }
            : undefined,
        );
      },
    };
  }, [draft, drafting, draftId, projectId, go, tab]);

  return (
    <EditorContext value={editor}>
      <DraftBar title={textOf(draft.sheets.project.rows[0], 'name') || t`Edit project`} />
      {children}
      {draft.is_behind && (
        <Callout tone="warning">
          {t`Something that you changed has also been changed by someone else. You choose which stands when you publish.`}
        </Callout>
      )}
      <EditorTabs tab={tab} />
      <div key={`${tab} ${draft.loads}`} className={styles.content} aria-busy={shifting.length > 0}>
        <TabContent tab={tab} />
      </div>
      {opened?.sheet === tab && opened.loads === draft.loads && (
        <RowDialog
          {...opened}
          onMove={(row) => setOpened({ ...opened, row })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </EditorContext>
  );
}

function TabContent({ tab }: { tab: Tab }): ReactNode {
  if (tab === 'start') return <Start />;
  if (tab === 'company' || tab === 'project') return <SettingsForm sheet={tab} />;
  if (tab === 'rules') return <Rules />;
  return tab === 'quantities' ? <Quantities /> : <SheetTable sheet={tab} />;
}

function SettingsForm({ sheet }: { sheet: 'company' | 'project' }): ReactNode {
  const { draft } = useEditor();
  return (
    <>
      <SheetHeader sheet={sheet} />
      <div className={panel.sheet}>
        <RowForm sheet={sheet} row={firstOf(draft.sheets[sheet].rows)} />
      </div>
    </>
  );
}
