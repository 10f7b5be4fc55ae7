import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Download } from 'lucide';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { MAX_WORKBOOK_BYTES } from '../../../../src/contract/workbook-paths';
import { createEntrance } from '../../../../src/designer/office/entrance';
import { createFiles } from '../../../../src/designer/office/files';
import { createImporting, type ImportStep } from '../../../../src/designer/office/importing';
import { pathTo } from '../../../../src/designer/office/places';
import { useFailureText } from '../../../app/use-failure-text';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { useOffice } from '../office-context';
import { Page, Panel } from '../page';
import * as styles from '../page.css';
import { Callout, WhenLoaded } from '../states';
import { DropZone } from './drop-zone';
import { Preview } from './preview';
import { Problems } from './problems';
import { ArchivedProjects, ProjectActions } from './project-actions';
import { VersionList } from './version-list';
import { Published, Sending } from './waiting';
import { steps } from './workbook.css';

export function WorkbookPage({ uploadId }: { uploadId?: number }): ReactNode {
  const { t } = useLingui();
  const step = useStore(usePart(createImporting).$step);
  usePreviewInAddress(uploadId);
  return (
    <Page
      title={t`Workbook`}
      lead={t`One spreadsheet holds a project's apartments, materials and prices. Buyers see no change until you publish it.`}
    >
      <ImportSteps />
      {step.name !== 'previewed' && (
        <>
          <Downloads />
          <VersionList />
          <ProjectActions />
          <ArchivedProjects />
        </>
      )}
    </Page>
  );
}

/** From dropping a workbook to its being published. */
export function ImportSteps(): ReactNode {
  const step = useStore(usePart(createImporting).$step);
  const holder = useRef<HTMLDivElement>(null);
  const shown = useRef(step.name);

  // A step takes away the button that led to it, and may begin above what is in view.
  useEffect(() => {
    if (shown.current === step.name) return;
    shown.current = step.name;
    holder.current?.focus({ preventScroll: true });
    holder.current?.parentElement?.scrollIntoView();
  }, [step.name]);

  return (
    <div ref={holder} tabIndex={-1} className={steps}>
      <Step step={step} />
    </div>
  );
}

/** The address names the upload on show, so that a reload brings its preview back. */
function usePreviewInAddress(named: number | undefined): void {
  const { project } = useOffice();
  const { go } = usePart(createEntrance);
  const { $step, reopen } = usePart(createImporting);
  const uploadId = uploadOf(useStore($step));
  const arrive = useEffectEvent(() => {
    if (named !== undefined && $step.get().name === 'idle') void reopen(named);
  });
  useEffect(() => arrive(), []);
  useEffect(() => {
    const shown = uploadOf($step.get());
    const place = { section: 'workbook', projectId: project.id, uploadId: shown } as const;
    if (shown !== named) go(pathTo(place), 'replace');
  }, [$step, go, named, project.id, uploadId]);
}

function uploadOf(step: ImportStep): number | undefined {
  if (step.name === 'reopening') return step.uploadId;
  return step.name === 'previewed' ? step.upload.id : undefined;
}

function Step({ step }: { step: ImportStep }): ReactNode {
  const { t } = useLingui();
  const failureText = useFailureText();
  const { reopen } = usePart(createImporting);
  const megabytes = MAX_WORKBOOK_BYTES / 2 ** 20;
  const fileName = 'fileName' in step ? step.fileName : '';
  switch (step.name) {
    case 'idle':
      return <DropZone />;
    case 'reopening':
      return (
        <WhenLoaded
          loaded={
            step.failure ? { status: 'failed', failure: step.failure } : { status: 'loading' }
          }
          retry={() => reopen(step.uploadId)}
          show={() => null}
        />
      );
    case 'sending':
      return <Sending fileName={fileName} sent={step.sent} />;
    case 'too-large':
    case 'failed':
      return (
        <>
          <Callout tone="error" title={t`${fileName} was not published`}>
            {step.name === 'failed'
              ? failureText(step.failure)
              : t`A file may have up to ${megabytes} MB. Make its pictures smaller.`}
          </Callout>
          <DropZone />
        </>
      );
    case 'refused':
      return (
        <>
          <Problems fileName={fileName} refused={step.refused} />
          <DropZone />
        </>
      );
    case 'previewed':
      return <Preview key={step.upload.id} step={step} />;
    case 'published':
      return (
        <>
          <Published step={step} />
          <DropZone />
        </>
      );
  }
}

function Downloads(): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const files = usePart(createFiles);
  const projectName = project.name;
  return (
    <div className={styles.columns}>
      <Panel
        title={t`Change ${projectName}`}
        lead={t`Start from the project as it is now. Only what you change in the file is published, so others can work meanwhile.`}
      >
        <ActionButton
          icon={Download}
          className={styles.start}
          act={() => files.projectWorkbook(project.id)}
        >
          {t`Download this project`}
        </ActionButton>
      </Panel>
      <Panel
        title={t`Begin a new project`}
        lead={t`The starter workbook has your company filled in, and explains every sheet and column with an example.`}
      >
        <ActionButton icon={Download} className={styles.start} act={files.starterWorkbook}>
          {t`Download the starter`}
        </ActionButton>
      </Panel>
    </div>
  );
}
