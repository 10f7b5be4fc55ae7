import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Percent } from 'lucide';
import { useState, type ReactNode } from 'react';
import { RAISED_PRICES } from '../../../src/domain/catalogue/edits';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import { SelectField } from '../../kit/select-field';
import { muted } from '../../theme/base.css';
import { actions } from '../account/card.css';
import { Checkbox } from '../account/form/checkbox';
import { TextField } from '../account/form/text-field';
import { ActionButton } from '../office/action-button';
import { useEditor } from './editor-context';
import { useColumnName } from './field-words';

const PERCENT = /^(-\d\d?|\d{1,3})(\.\d{1,4})?$/;

export function RaisePrices({ seller }: { seller: string }): ReactNode {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon shape={Percent} />
        {t`Raise prices`}
      </Button>
      {isOpen && <RaiseDialog first={seller} onClose={() => setOpen(false)} />}
    </>
  );
}

function RaiseDialog({ first, onClose }: { first: string; onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const { draft, drafting } = useEditor();
  const columnName = useColumnName();
  const [seller, setSeller] = useState(first);
  const [typed, setTyped] = useState('');
  const [columns, setColumns] = useState<(typeof RAISED_PRICES)[number][]>(['unit_price']);
  const { rows } = draft.sheets.materials;
  const sellers = [...new Set(rows.flatMap(({ cells }) => cells.seller ?? []))].sort();
  const percent = typed
    .replace(/[\s%+]/g, '')
    .replace(',', '.')
    .replace('−', '-');
  const count = rows.filter(
    ({ cells }) =>
      (!seller || cells.seller === seller) && columns.some((one) => Number(cells[one])),
  ).length;

  async function raise(): Promise<void> {
    await drafting.edit([{ kind: 'raise', seller: seller || undefined, percent, columns }]);
    onClose();
  }

  return (
    <Dialog title={t`Raise prices`} onClose={onClose}>
      <SelectField
        label={t`Seller`}
        value={seller}
        options={[
          { value: '', label: t`All` },
          ...sellers.map((value) => ({ value, label: value })),
        ]}
        onChange={setSeller}
      />
      <TextField
        label={t`By how many percent`}
        hint={t`A minus lowers them. Each is rounded to the cent.`}
        error={
          /\d/.test(typed) && !PERCENT.test(percent.replace(/\.$/, ''))
            ? t`Write it like 4,5.`
            : undefined
        }
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {RAISED_PRICES.map((column) => (
        <Checkbox
          key={column}
          label={columnName(column)}
          checked={columns.includes(column)}
          onChange={({ target }) =>
            setColumns(
              target.checked ? [...columns, column] : columns.filter((one) => one !== column),
            )
          }
        />
      ))}
      <p role="status" className={muted}>
        {t`${plural(count, { one: 'This changes # material in the draft.', other: 'This changes # materials in the draft.' })}`}
      </p>
      <div className={actions}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <ActionButton look="primary" disabled={!PERCENT.test(percent) || count === 0} act={raise}>
          {t`Change the prices`}
        </ActionButton>
      </div>
    </Dialog>
  );
}
