import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { roomGroups } from '../../../src/designer/design/room-groups';
import { createRequests } from '../../../src/designer/requests/requests';
import type { Work } from '../../../src/designer/state';
import { byCode } from '../../../src/domain/by-code';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { SelectField } from '../../kit/select-field';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { actions } from '../account/card.css';
import { useAction } from '../account/form/use-action';
import { useSuccessToast } from '../account/use-success-toast';
import { MessageFields, useDraft } from './message-fields';

interface AskDialogProps {
  work: Work;
  title: string;
  room: string;
  /** The group that it begins with. */
  group?: string;
  onClose: () => void;
}

export default function AskDialog({
  work,
  title,
  room,
  onClose,
  ...props
}: AskDialogProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { ask } = usePart(createRequests);
  const showSuccess = useSuccessToast();
  const draft = useDraft();
  const groups = roomGroups(work, room);
  const heldIn = (code: string | undefined): { group?: string; material?: string } => {
    const found = groups.find(({ group }) => group.code === code);
    const { count, special, material } = found?.choice ?? {};
    const isOption = count && !special && !found?.agreed?.special;
    return { group: code, material: isOption ? material : undefined };
  };
  const [about, setAbout] = useState(() => heldIn(props.group));
  const slot = groups.find(({ group }) => group.code === about.group);

  const sending = useAction(async () => {
    const count = slot?.choice.count || undefined;
    const asked = { apartment_layout_id: work.layout.id, room, count, ...about };
    if (!(await draft.send((message) => ask(asked, message))).ok) return;
    onClose();
    showSuccess(t`Sent. We will email you as soon as there is an answer.`);
  });

  return (
    <Dialog title={title} onClose={onClose}>
      <SelectField
        label={t`What is it about?`}
        value={about.group ?? ''}
        options={[
          { value: '', label: text(byCode(work.layout.rooms, room).name) },
          ...groups.map(({ group }) => ({ value: group.code, label: text(group.name) })),
        ]}
        onChange={(code) => setAbout(heldIn(code || undefined))}
      />
      {slot && !slot.agreed && (
        <SelectField
          label={t`Option`}
          value={about.material ?? ''}
          options={[
            { value: '', label: t`Something else` },
            ...slot.options.map(({ material }) => ({
              value: material.code,
              label: text(material.name),
            })),
          ]}
          onChange={(code) => setAbout({ ...about, material: code || undefined })}
        />
      )}
      <MessageFields label={t`Your message`} draft={draft} />
      <p
        className={muted}
      >{t`Asking is free and orders nothing. The apartment's other buyers can read it too.`}</p>
      <div className={actions}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <Button look="primary" {...sending} disabled={sending.disabled || draft.isEmpty}>
          {t`Send`}
        </Button>
      </div>
    </Dialog>
  );
}
