import { useLingui } from '@lingui/react/macro';
import { Pencil } from 'lucide';
import { useState, type ReactNode } from 'react';
import { createStaffWork } from '../../../src/designer/packages/staff-work';
import type { Work } from '../../../src/designer/state';
import { useDesignerState, useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import { lead } from '../account/card.css';
import { FormDialog } from '../account/form/form-dialog';
import { TextField } from '../account/form/text-field';
import { useForm } from '../account/form/use-form';
import { useSuccessToast } from '../account/use-success-toast';
import { tool } from '../room/stage.css';
import { StaffProvider } from './staff-provider';

type Room = Work['layout']['rooms'][number];

export default function RoomRename({ room }: { room: Room }): ReactNode {
  return (
    <StaffProvider>
      <RenameButton room={room} />
    </StaffProvider>
  );
}

function RenameButton({ room }: { room: Room }): ReactNode {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="floating" className={tool} label={t`Rename room`} onClick={() => setOpen(true)}>
        <Icon shape={Pencil} />
      </Button>
      {isOpen && <RenameDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}

function RenameDialog({ room, onClose }: { room: Room; onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const staffWork = usePart(createStaffWork);
  const showSuccess = useSuccessToast();
  const client = useDesignerState().holdings?.client?.name;
  const original = text(room.originalName ?? room.name);
  const form = useForm({ name: () => undefined }, async ({ name }) => {
    if (name.trim() === text(room.name)) return void onClose();
    if (!(await staffWork.renameRoom(room.id, name))?.ok) return undefined;
    showSuccess();
    onClose();
    return undefined;
  });
  return (
    <FormDialog title={t`Rename room`} action={t`Save`} form={form} onClose={onClose}>
      <p className={lead}>
        {client
          ? t`The new name is shown to ${client}, in every language.`
          : t`The new name is shown to all logged-in users in this apartment, in every language.`}
      </p>
      <TextField
        label={t`Room name`}
        hint={t`Leave it empty to use “${original}”.`}
        defaultValue={text(room.name)}
        autoComplete="off"
        required={false}
        {...form.field('name')}
      />
    </FormDialog>
  );
}
