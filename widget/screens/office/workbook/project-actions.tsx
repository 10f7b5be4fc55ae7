import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { createEntrance } from '../../../../src/designer/office/entrance';
import { pathTo } from '../../../../src/designer/office/places';
import { createProjects } from '../../../../src/designer/office/projects';
import { Button } from '../../../kit/button';
import { button } from '../../../kit/button.css';
import { usePart } from '../../account/account-provider';
import { ConfirmDialog } from '../../account/confirm-dialog';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../action-button';
import { OfficeLink } from '../links';
import { useOffice } from '../office-context';
import { Panel } from '../page';
import { buttons, rowLinks } from '../page.css';

export function ProjectActions(): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const projects = usePart(createProjects);
  const { go } = usePart(createEntrance);
  const showSuccess = useSuccessToast();
  const [isRemoving, setRemoving] = useState(false);
  const { id, name: projectName, is_archived: isArchived } = project;

  async function archive(): Promise<void> {
    // Without its id in the address, the office would turn to another project.
    go(pathTo({ section: 'workbook', projectId: id }), 'replace');
    await projects.archive(id, !isArchived);
  }

  async function remove(): Promise<void> {
    const { ok } = await projects.remove(id, () => go(pathTo({ section: 'workbook' }), 'replace'));
    if (ok) showSuccess(t`${projectName} was removed`);
    setRemoving(false);
  }

  return (
    <Panel
      title={isArchived ? t`${projectName} is archived` : t`Finished with ${projectName}?`}
      lead={t`An archived project is in no list and sends no reminders, and its orders and links stay. One without orders can also be removed.`}
    >
      <div className={buttons}>
        <ActionButton act={archive}>
          {isArchived ? t`Take out of the archive` : t`Archive`}
        </ActionButton>
        <Button onClick={() => setRemoving(true)}>{t`Remove the project`}</Button>
      </div>
      {isRemoving && (
        <ConfirmDialog
          title={t`Remove ${projectName}?`}
          action={t`Remove`}
          look="danger"
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          {t`Its apartments, buyers, versions and everyone's saved packages are deleted for good.`}
        </ConfirmDialog>
      )}
    </Panel>
  );
}

export function ArchivedProjects(): ReactNode {
  const { t } = useLingui();
  const { office, project } = useOffice();
  const archived = office.projects.filter(
    ({ id, is_archived }) => is_archived && id !== project.id,
  );
  if (archived.length === 0) return null;
  return (
    <Panel
      title={t`Archived projects`}
      lead={t`Open a project to see its orders, or to take it out again.`}
    >
      <div className={rowLinks}>
        {archived.map(({ id, name }) => (
          <OfficeLink key={id} to={{ section: 'workbook', projectId: id }} className={button.link}>
            {name}
          </OfficeLink>
        ))}
      </div>
    </Panel>
  );
}
