import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { SpecialSolutionView } from '../../../src/contract/saved-packages';
import type { RoomGroup } from '../../../src/designer/design/room-groups';
import { savesInPlace } from '../../../src/designer/design/unsaved';
import { createSaving } from '../../../src/designer/packages/saving';
import { createStaffWork } from '../../../src/designer/packages/staff-work';
import type { Work } from '../../../src/designer/state';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import { useAction } from '../account/form/use-action';
import { SpecialEditor } from './special-editor';
import { StaffProvider } from './staff-provider';
import * as styles from './staff.css';

interface SpecialSwitchProps {
  work: Work;
  roomGroup: RoomGroup;
  special?: SpecialSolutionView;
}

export default function SpecialSwitch(props: SpecialSwitchProps): ReactNode {
  return (
    <StaffProvider>
      <Switch {...props} />
    </StaffProvider>
  );
}

function Switch({ work, roomGroup: { choice, group }, special }: SpecialSwitchProps): ReactNode {
  const { t } = useLingui();
  const name = useText()(group.name);
  const saving = usePart(createSaving);
  const staffWork = usePart(createStaffWork);
  const [open, setOpen] = useState<'save-first' | 'editor' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const canEdit = savesInPlace(work);

  async function add(): Promise<void> {
    if ((await staffWork.addSpecial(choice))?.ok) setOpen('editor');
  }
  const toggle = useAction(async () => {
    if (!canEdit) setOpen('save-first');
    else if (special) setOpen('remove');
    else await add();
  });

  return (
    <div className={styles.switchRow}>
      <button
        type="button"
        role="switch"
        className={styles.toggle}
        aria-checked={special !== undefined}
        aria-label={t`Special solution: ${name}`}
        aria-busy={toggle.disabled}
        onClick={() => toggle.disabled || toggle.onClick()}
      >
        <span className={styles.track} />
        {t`Special solution`}
      </button>
      {special && canEdit && (
        <Button
          look="link"
          aria-label={special.rival_texts ? undefined : t`Edit special solution: ${name}`}
          onClick={() => setOpen('editor')}
        >
          {special.rival_texts ? t`Its texts differ. Choose one` : t`Edit`}
        </Button>
      )}
      {open === 'editor' && special && (
        <SpecialEditor work={work} special={special} groupName={name} onClose={close} />
      )}
      {open === 'save-first' && (
        <ConfirmDialog
          title={t`Save as a package first`}
          action={t`Save as`}
          onConfirm={() => {
            close();
            return saving.begin({ then: () => void (special || add()) });
          }}
          onClose={close}
        >
          {t`A special solution belongs to one saved package that is not confirmed. Save this design as a package to go on.`}
        </ConfirmDialog>
      )}
      {open === 'remove' && special && (
        <ConfirmDialog
          title={t`Remove the special solution?`}
          action={t`Remove`}
          look="danger"
          onConfirm={async () => (await staffWork.removeSpecial(special)).ok && close()}
          onClose={close}
        >
          {t`Its text, prices and files are deleted, and a standard option takes its place.`}
        </ConfirmDialog>
      )}
    </div>
  );
}
