import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import type { Office } from '../../../src/contract/office';
import { textOf, type Draft } from '../../../src/designer/editor/draft';
import { createDrafting } from '../../../src/designer/editor/drafting';
import { createEntrance } from '../../../src/designer/office/entrance';
import { createImporting } from '../../../src/designer/office/importing';
import { pathTo, type OfficePlace } from '../../../src/designer/office/places';
import { EDITED_SHEETS, type EditedSheet } from '../../../src/domain/catalogue/edits';
import { useFailureText } from '../../app/use-failure-text';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { button } from '../../kit/button.css';
import { usePart } from '../account/account-provider';
import { Link } from '../office/links';
import { Page } from '../office/page';
import { Callout, WhenLoaded } from '../office/states';
import { ColumnNames } from '../office/workbook/changes';
import { Preview } from '../office/workbook/preview';
import { Published } from '../office/workbook/waiting';
import { steps } from '../office/workbook/workbook.css';
import { DraftBar } from './draft-bar';
import { EditorContext, type Editor, type Tab } from './editor-context';
import { EditorTabs } from './editor-tabs';
import * as styles from './editor.css';
import { useColumnName } from './field-words';
import { RowDialog } from './form/row-dialog';
import { SettingsForm } from './form/settings-form';
import { NewProject } from './new-project';
import { Quantities } from './quantities';
import { Rules } from './rules';
import { SheetTable } from './sheet-table';
import { Start } from './start';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/editor' });

interface PageProps {
  office: Office;
  place: OfficePlace;
}

export default function EditorPage({ office, place }: PageProps): ReactNode {
  const { draftId, projectId, tab } = place;
  const hasDraft =
    tab !== 'new' && (draftId ?? projectId) !== undefined && (draftId ?? office.projects[0]);
  return (
    <WithMessages catalogues={CATALOGUES}>
      {hasDraft ? (
        <DraftPage office={office} place={place} />
      ) : (
        <NewProject office={office} copyOf={projectId} />
      )}
    </WithMessages>
  );
}

function DraftPage({ office, place }: PageProps): ReactNode {
  const { t } = useLingui();
  const { draftId, projectId = 0 } = place;
  const drafting = usePart(createDrafting);
  const { go } = usePart(createEntrance);
  const loaded = useStore(drafting.$draft);
  const step = useStore(usePart(createImporting).$step);
  const columnName = useColumnName();
  const failureText = useFailureText();
  const preview = step.name === 'previewed' && step.upload.draft_id !== undefined && step;
  const [wasPreviewed, setPreviewed] = useState(false);
  if (preview && !wasPreviewed) setPreviewed(true);
  const open = (): Promise<void> =>
    drafting.open(draftId === undefined ? { project_id: projectId } : { id: draftId });

  // Back from the preview, the draft has been published, or takes in what others have.
  const arrive = useEffectEvent(() => {
    if (wasPreviewed && step.name === 'published' && (draftId ?? place.tab) !== undefined)
      go(pathTo({ section: 'edit', projectId: step.projectId }), 'replace');
    if (!wasPreviewed || step.name !== 'published' || draftId === undefined) void open();
  });
  const isEditing = !preview;
  useEffect(() => {
    if (isEditing) arrive();
  }, [draftId, projectId, isEditing]);

  const name = loaded.status === 'ready' && textOf(loaded.value.sheets.project.rows[0], 'name');
  return (
    <Page
      title={name || t`Edit project`}
      lead={t`Your edits gather in a draft. Buyers see no change until you publish it.`}
      action={
        draftId !== undefined && (
          <Link path={pathTo({ section: 'edit' })} className={button.secondary}>
            {office.projects.length > 0 ? t`Back to the office` : t`All new projects`}
          </Link>
        )
      }
    >
      {preview ? (
        <ColumnNames value={columnName}>
          <div className={steps} tabIndex={-1} ref={focusFromTop}>
            <Preview key={preview.upload.id} step={preview} />
          </div>
        </ColumnNames>
      ) : (
        <>
          {step.name === 'published' && step.projectId === projectId && !place.tab && (
            <Published step={step} />
          )}
          {step.name === 'failed' && wasPreviewed && (
            <Callout tone="error">{failureText(step.failure)}</Callout>
          )}
          <WhenLoaded
            loaded={loaded}
            retry={open}
            show={(draft) => <Editing draft={draft} place={place} />}
          />
        </>
      )}
    </Page>
  );
}

function focusFromTop(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.parentElement?.scrollIntoView();
}

function Editing({ draft, place }: { draft: Draft; place: OfficePlace }): ReactNode {
  const { t } = useLingui();
  const drafting = usePart(createDrafting);
  const { go } = usePart(createEntrance);
  const { isShifting } = useStore(drafting.$saving);
  const [opened, setOpened] = useState<{ sheet: EditedSheet; row: number }>();
  const tab = EDITED_SHEETS.find((sheet) => sheet === place.tab) ?? 'start';
  const { draftId, projectId } = place;

  const editor = useMemo((): Editor => {
    const pathOf = (to: Tab): string => pathTo({ section: 'edit', draftId, projectId, tab: to });
    return {
      ...{ draft, drafting, pathOf, review: drafting.review },
      show(to, row) {
        if (to !== tab) go(pathOf(to));
        const hasForm = !['start', 'company', 'project', 'quantities'].includes(to);
        setOpened(hasForm && row !== undefined ? { sheet: to as EditedSheet, row } : undefined);
      },
    };
  }, [draft, drafting, draftId, projectId, go, tab]);

  return (
    <EditorContext value={editor}>
      <EditorTabs tab={tab} />
      {draft.is_behind && (
        <Callout tone="warning">
          {t`Something that you changed has also been changed by someone else. You choose which stands when you publish.`}
        </Callout>
      )}
      <div key={tab} className={styles.content} aria-busy={isShifting}>
        <TabContent tab={tab} />
      </div>
      <DraftBar />
      {opened?.sheet === tab && (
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
