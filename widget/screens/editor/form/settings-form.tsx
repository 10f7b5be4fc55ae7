import type { ReactNode } from 'react';
import { firstOf } from '../../../../src/domain/by-code';
import { panel } from '../../office/page.css';
import { useEditor } from '../editor-context';
import { SheetHeader } from '../sheet-header';
import { RowForm } from './row-form';

export function SettingsForm({ sheet }: { sheet: 'company' | 'project' }): ReactNode {
  const { draft } = useEditor();
  return (
    <>
      <SheetHeader sheet={sheet} />
      <div className={panel.sheet}>
        <RowForm sheet={sheet} row={firstOf(draft.sheets[sheet].rows)} />
      </div>
    </>
  );
}
