import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { labelsIn } from '../../../src/designer/editor/draft';
import type { Edit, EditedSheet } from '../../../src/domain/catalogue/edits';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { SelectField } from '../../kit/select-field';
import { muted } from '../../theme/base.css';
import { actions } from '../account/card.css';
import { ActionButton } from '../office/action-button';
import { RemoveButton } from '../office/remove-button';
import { useEditor } from './editor-context';
import * as styles from './editor.css';

/** The search and the filter are how rows are picked. */
export function ShownRowsActions({
  sheet,
  shown,
}: {
  sheet: EditedSheet;
  shown: number[];
}): ReactNode {
  const { t } = useLingui();
  const { draft, drafting } = useEditor();
  const [count, total] = [shown.length, draft.sheets[sheet].rows.length];
  const isNarrowed = count > 0 && count < total;
  return (
    <div className={styles.shownRows}>
      <p role="status" className={muted}>
        {count < total
          ? t`${count} of ${total} rows`
          : t`${plural(total, { one: '# row', other: '# rows' })}`}
      </p>
      {isNarrowed && sheet === 'materials' && draft.sheets.groups.rows.length > 0 && (
        <OfferShown shown={shown} />
      )}
      {isNarrowed && (
        <RemoveButton
          label={t`${plural(count, { one: 'Delete the row shown', other: 'Delete the # rows shown' })}`}
          action={t`Delete`}
          remove={() => drafting.edit([{ kind: 'remove', sheet, rows: shown }])}
        >
          {t`Options, rules and quantities that need them go too. Undo brings it all back.`}
        </RemoveButton>
      )}
    </div>
  );
}

function OfferShown({ shown }: { shown: number[] }): ReactNode {
  const { t } = useLingui();
  const { draft, drafting } = useEditor();
  const { locale } = useDesignerState();
  const [group, setGroup] = useState<string>();
  const { materials, options } = draft.sheets;
  const count = shown.length;
  const close = (): void => setGroup(undefined);

  async function offer(): Promise<void> {
    const own = options.rows.filter(({ cells }) => cells.group === group);
    const offered = new Set(own.map(({ cells }) => cells.material));
    const edits = shown
      .flatMap((index) => materials.rows[index]?.cells.material ?? [])
      .filter((material) => !offered.has(material))
      .map((material): Edit => ({
        kind: 'add',
        sheet: 'options',
        cells: { group: group ?? '', material },
      }));
    await drafting.edit(edits);
    close();
  }

  return (
    <>
      <Button look="link" onClick={() => setGroup('')}>{t`Offer these in a group`}</Button>
      {group !== undefined && (
        <Dialog
          title={t`${plural(count, { one: 'Offer # material', other: 'Offer # materials' })}`}
          onClose={close}
        >
          <SelectField
            label={t`Group`}
            placeholder={t`Choose`}
            value={group}
            options={[...labelsIn(draft, 'groups', locale)].map(([value, label]) => ({
              value,
              label,
            }))}
            onChange={setGroup}
          />
          <div className={actions}>
            <Button onClick={close}>{t`Cancel`}</Button>
            <ActionButton
              look="primary"
              disabled={!group}
              act={offer}
            >{t`Offer them`}</ActionButton>
          </div>
        </Dialog>
      )}
    </>
  );
}
