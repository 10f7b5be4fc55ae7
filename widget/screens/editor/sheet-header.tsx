import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import type { EditedSheet, TypedCells } from '../../../src/domain/catalogue/edits';
import { ActionButton } from '../office/action-button';
import { buttons, panelLead, panelTitle } from '../office/page.css';
import { screenReaderOnly } from '../../theme/base.css';
import { BringTable } from './bring-table';
import { useEditor } from './editor-context';
import * as styles from './editor.css';
import { BringPictures } from './pictures/bring-pictures';
import { RaisePrices } from './raise-prices';
import { useSheetWords } from './sheet-words';

/** Adds a row, and opens its form. */
export function useAddRow(sheet: EditedSheet, cells: TypedCells = {}): () => Promise<void> {
  const { drafting, show } = useEditor();
  return async () => {
    if (!(await drafting.edit([{ kind: 'add', sheet, cells }]))) return;
    const loaded = drafting.$draft.get();
    if (loaded.status === 'ready') show(sheet, loaded.value.sheets[sheet].rows.length - 1);
  };
}

interface SheetHeaderProps {
  sheet: EditedSheet;
  /** What a new row starts with. */
  preset?: TypedCells;
  /** The one whose materials are shown. */
  seller?: string;
  children?: ReactNode;
}

/** What a sheet is for, and what can be done to it as a whole. */
export function SheetHeader({ sheet, preset, seller = '', children }: SheetHeaderProps): ReactNode {
  const { draft } = useEditor();
  const { title, lead, add } = useSheetWords()[sheet];
  const addRow = useAddRow(sheet, preset);
  const hasRows = draft.sheets[sheet].rows.length > 0;
  return (
    <div className={styles.sheetHeader}>
      <div className={styles.sheetLead}>
        <h3 className={`${panelTitle} ${screenReaderOnly}`}>{title}</h3>
        <p className={panelLead}>{lead}</p>
      </div>
      <div className={buttons}>
        {children}
        {(sheet === 'materials' || sheet === 'apartments' || sheet === 'roombook') && (
          <BringTable table={sheet} />
        )}
        <BringPictures sheet={sheet} />
        {sheet === 'materials' && hasRows && <RaisePrices seller={seller} />}
        {add && (
          <ActionButton icon={Plus} act={addRow}>
            {add}
          </ActionButton>
        )}
      </div>
    </div>
  );
}
