import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useId, type ReactNode } from 'react';
import type { TableReading } from '../../../../src/contract/table-endpoints';
import { createBringing } from '../../../../src/designer/editor/bringing';
import type { FilledTable } from '../../../../src/domain/catalogue/tables';
import { formatDecimal } from '../../../../src/domain/money';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { Checkbox } from '../../account/form/checkbox';
import { checkbox, checkLabel } from '../../account/form/form.css';
import { TextField } from '../../account/form/text-field';
import { strong } from '../../office/page.css';
import * as styles from './tables.css';

interface QuestionsProps {
  table: FilledTable;
  fileName: string;
  reading: TableReading;
}

/** What concerns the whole file. */
export function Questions({ table, fileName, reading }: QuestionsProps): ReactNode {
  const { t } = useLingui();
  const bringing = usePart(createBringing);
  const mapping = useStore(bringing.$mapping);
  const { sheets, vat, offers } = reading;
  const id = useId();
  const setBuilding = (building: string): unknown =>
    building !== (mapping.building ?? '') && bringing.correct({ building });

  return (
    <div className={styles.questions}>
      <div role="group" aria-labelledby={id} className={styles.question.plain}>
        <p id={id} className={strong}>
          {fileName}
        </p>
        {sheets.length > 1 && (
          <div className={styles.choices}>
            {sheets.map(({ name, is_taken: isTaken }) => (
              <Checkbox
                key={name}
                label={name}
                checked={mapping.sheets?.[name] ?? isTaken}
                onChange={({ target }) =>
                  void bringing.correct({ sheets: { ...mapping.sheets, [name]: target.checked } })
                }
              />
            ))}
          </div>
        )}
        <p className={muted}>
          {reading.is_remembered
            ? t`Read like the last file with these headers.`
            : t`Check what each column is. Corrections are remembered for the next file.`}
        </p>
      </div>
      {vat.map((basis, at) => (
        <Vat key={at} basis={basis} ofProject={reading.prices_with_vat} />
      ))}
      {table === 'materials' && (
        <div className={styles.question.plain}>
          <Checkbox
            label={t`Also offer them to buyers`}
            checked={mapping.offers ?? offers}
            onChange={({ target }) => void bringing.correct({ offers: target.checked })}
          />
          <p className={muted}>
            {t`Each heading or category becomes a group, and each column of x marks a package.`}
          </p>
        </div>
      )}
      {(reading.needs_building || mapping.building !== undefined) && (
        <div className={styles.question[reading.needs_building ? 'open' : 'plain']}>
          <TextField
            label={t`Which building is this?`}
            hint={t`For the rows that name none, such as A.`}
            maxLength={100}
            onBlur={({ target }) => setBuilding(target.value.trim())}
            onKeyDown={({ key, currentTarget }) =>
              key === 'Enter' && setBuilding(currentTarget.value.trim())
            }
          />
        </div>
      )}
    </div>
  );
}

function Vat({
  basis,
  ofProject,
}: {
  basis: TableReading['vat'][0];
  ofProject: boolean;
}): ReactNode {
  const { t } = useLingui();
  const bringing = usePart(createBringing);
  const { with_vat: answer } = useStore(bringing.$mapping);
  const id = useId();
  const { source, words = '', with_vat: withVat } = basis;
  const rate = formatDecimal(basis.rate);
  const isOpen = source === 'project';
  const reason = {
    header: t`The header “${words}” says so.`,
    title: t`The file says: “${words}”`,
    remembered: t`As it was answered last time.`,
    project: t`The file does not say.`,
    answer: '',
  }[source];
  const takenOff = basis.has_row_rates
    ? t`Each row's own rate is taken off, as the project's prices are without VAT.`
    : t`${rate}% is taken off, as the project's prices are without VAT.`;
  const effect = withVat ? takenOff : t`${rate}% is added, as the project's prices include VAT.`;

  return (
    <div
      role={source === 'header' ? 'group' : 'radiogroup'}
      aria-labelledby={id}
      className={styles.question[isOpen ? 'open' : 'plain']}
    >
      <p id={id} className={strong}>
        {source !== 'header'
          ? t`Do these prices include VAT?`
          : withVat
            ? t`The prices include VAT`
            : t`The prices are without VAT`}
      </p>
      {source !== 'header' && (
        <div className={styles.choices}>
          {[false, true].map((value) => (
            <label key={String(value)} className={checkLabel}>
              <input
                type="radio"
                name={id}
                className={checkbox}
                checked={value === (answer ?? (isOpen ? undefined : withVat))}
                onChange={() => void bringing.correct({ with_vat: value })}
              />
              {value ? t`With VAT` : t`Without VAT`}
            </label>
          ))}
        </div>
      )}
      <p className={muted}>
        {reason} {!isOpen && withVat !== ofProject && effect}
      </p>
    </div>
  );
}
