import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { ArrowLeft } from 'lucide';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Office } from '../../../src/contract/office';
import { createDrafting } from '../../../src/designer/editor/drafting';
import { createEntrance } from '../../../src/designer/office/entrance';
import { createImporting } from '../../../src/designer/office/importing';
import { pathTo, type OfficePlace } from '../../../src/designer/office/places';
import type { Catalogue } from '../../app/messages';
import { useFailureText } from '../../app/use-failure-text';
import { WithMessages } from '../../app/with-messages';
import { button } from '../../kit/button.css';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import { page } from '../office/frame.css';
import { Link } from '../office/links';
import { Page } from '../office/page';
import { start } from '../office/page.css';
import { Callout, WhenLoaded } from '../office/states';
import { ColumnNames } from '../office/workbook/changes';
import { Preview } from '../office/workbook/preview';
import { Published } from '../office/workbook/waiting';
import { steps } from '../office/workbook/workbook.css';
import { Editing } from './editing';
import { useColumnName } from './field-words';
import { NewProject } from './new-project';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/editor' });

interface PageProps {
  office: Office;
  place: OfficePlace;
}

export default function EditorPage({ office, place }: PageProps): ReactNode {
  const { draftId, projectId, tab } = place;
  const isBeginning = tab === 'new' || (draftId === undefined && office.projects.length === 0);
  return (
    <WithMessages catalogues={CATALOGUES}>
      {isBeginning ? (
        <NewProject office={office} copyOf={projectId} />
      ) : (
        <DraftPage office={office} place={place} />
      )}
    </WithMessages>
  );
}

/** The draft, or the preview of publishing it. */
function DraftPage({ office, place }: PageProps): ReactNode {
  const { t } = useLingui();
  const { draftId, projectId = 0 } = place;
  const drafting = usePart(createDrafting);
  const { go } = usePart(createEntrance);
  const loaded = useStore(drafting.$draft);
  const step = useStore(usePart(createImporting).$step);
  const columnName = useColumnName();
  const failureText = useFailureText();
  const isOwn = (id: number | undefined, project: number | null): boolean =>
    draftId === undefined ? project === projectId : id === draftId;
  const draft =
    loaded.status === 'ready' && isOwn(loaded.value.id, loaded.value.project_id)
      ? loaded.value
      : undefined;
  const preview = step.name === 'previewed' && draft && step.upload.draft_id === draft.id && step;
  const [wasPreviewed, setPreviewed] = useState(false);
  if (preview && !wasPreviewed) setPreviewed(true);
  const open = (): Promise<void> =>
    drafting.open(draftId === undefined ? { project_id: projectId } : { id: draftId });

  // Back from the preview, the draft has been published, or takes in what others have.
  const arrive = useEffectEvent(() => {
    const isPublished = wasPreviewed && step.name === 'published';
    if (isPublished) go(pathTo({ section: 'edit', projectId: step.projectId }), 'replace');
    if (!isPublished || draftId === undefined) void open();
  });
  const isEditing = !preview;
  useEffect(() => {
    if (isEditing) arrive();
  }, [draftId, projectId, isEditing]);

  if (preview) {
    return (
      <Page
        title={t`Review and publish`}
        lead={t`Check what will change for buyers, and then publish.`}
      >
        <ColumnNames value={columnName}>
          <div className={steps} tabIndex={-1} ref={focusFromTop}>
            <Preview key={preview.upload.id} step={preview} />
          </div>
        </ColumnNames>
      </Page>
    );
  }
  return (
    <div className={page}>
      {draftId !== undefined && (
        <Link path={pathTo({ section: 'edit' })} className={`${button.link} ${start}`}>
          <Icon shape={ArrowLeft} />
          {office.projects.length > 0 ? t`Back to the office` : t`All new projects`}
        </Link>
      )}
      <WhenLoaded
        loaded={loaded.status === 'ready' && !draft ? { status: 'loading' } : loaded}
        retry={open}
        show={(shown) => (
          <Editing draft={shown} place={place}>
            {step.name === 'published' && step.projectId === projectId && !place.tab && (
              <Published step={step} />
            )}
            {step.name === 'failed' && wasPreviewed && (
              <Callout tone="error">{failureText(step.failure)}</Callout>
            )}
          </Editing>
        )}
      />
    </div>
  );
}

function focusFromTop(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.parentElement?.scrollIntoView();
}
