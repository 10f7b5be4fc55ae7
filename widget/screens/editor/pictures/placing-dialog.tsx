import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { editsPlacing, type Place } from '../../../../src/designer/editor/placing';
import { Button } from '../../../kit/button';
import { Dialog } from '../../../kit/dialog';
import { ActionButton } from '../../office/action-button';
import { Callout } from '../../office/states';
import { Meter } from '../../office/workbook/waiting';
import { useEditor } from '../editor-context';
import { dialogBody } from '../form/form.css';
import * as styles from './pictures.css';
import { useUploads } from './use-uploads';

export interface Progress {
  label: string;
  share?: number;
}

interface PlacingDialogProps<Item> {
  title: string;
  sheet: 'materials' | 'layouts';
  items: Item[];
  /** What the main button says. */
  action: string;
  /** While the files are being looked at. */
  progress?: Progress;
  store: (item: Item) => Promise<{ file: string } | { problem: string }>;
  /** With those that are still to be dealt with, if any could not be stored. */
  onLeftOver: (items: Item[]) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Stores each picture that has a place, and then puts them all into the draft as one step. */
export function PlacingDialog<Item extends Place & { problem?: string }>(
  props: PlacingDialogProps<Item>,
): ReactNode {
  const { title, sheet, items, action, store, onLeftOver, onClose, children } = props;
  const { t } = useLingui();
  const { drafting } = useEditor();
  const { isLeft } = useUploads();
  const [storing, setStoring] = useState<Progress>();
  const [trouble, setTrouble] = useState<string>();
  const placed = items.filter(({ code }) => code !== undefined);
  const progress = storing ?? props.progress;

  async function place(): Promise<void> {
    const [stored, failed]: [(Place & { id: string })[], Item[]] = [[], []];
    const total = placed.length;
    setTrouble(undefined);
    for (const [done, item] of placed.entries()) {
      setStoring({ label: t`Added: ${done} of ${total}`, share: done / total });
      const result = await store(item);
      if (isLeft()) return;
      if ('file' in result) stored.push({ ...item, id: result.file });
      else failed.push({ ...item, ...result });
    }
    const loaded = drafting.$draft.get();
    const isApplied =
      loaded.status === 'ready' && (await drafting.edit(editsPlacing(loaded.value, sheet, stored)));
    setStoring(undefined);
    if (!isApplied) return setTrouble(t`The draft has changed meanwhile. Please try again.`);
    if (failed.length === 0) return onClose();
    const done = stored.length;
    setTrouble(t`Added: ${done} of ${total}. The others are still listed, each with its reason.`);
    onLeftOver([...failed, ...items.filter(({ code }) => code === undefined)]);
  }

  return (
    <Dialog title={title} size="reading" onClose={onClose}>
      <div className={dialogBody} inert={storing !== undefined}>
        {children}
      </div>
      <div className={styles.foot}>
        <div className={styles.status} aria-live="polite">
          {progress ? (
            <Meter {...progress} />
          ) : (
            trouble && <Callout tone="warning">{trouble}</Callout>
          )}
        </div>
        <Button onClick={onClose}>{trouble ? t`Close` : t`Cancel`}</Button>
        <ActionButton
          look="primary"
          disabled={placed.length === 0 || props.progress !== undefined}
          act={place}
        >
          {action}
        </ActionButton>
      </div>
    </Dialog>
  );
}
