import { useLingui } from '@lingui/react/macro';
import { FileImage, Images } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../kit/button';
import { Icon } from '../../../kit/icon';
import { useEditor } from '../editor-context';
import { PhotosDialog } from './photos-dialog';
import { PlansDialog } from './plans-dialog';

/** For the two sheets whose pictures come many at a time, once they have rows to take them. */
export function BringPictures({ sheet }: { sheet: string }): ReactNode {
  const { t } = useLingui();
  const { draft } = useEditor();
  const [isOpen, setOpen] = useState(false);
  if (sheet !== 'layouts' && sheet !== 'materials') return null;
  if (draft.sheets[sheet].rows.length === 0) return null;
  const [icon, label, Opened] =
    sheet === 'layouts'
      ? [FileImage, t`Plans from a PDF`, PlansDialog]
      : [Images, t`Photos from a folder`, PhotosDialog];
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon shape={icon} />
        {label}
      </Button>
      {isOpen && <Opened onClose={() => setOpen(false)} />}
    </>
  );
}
