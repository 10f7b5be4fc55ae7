import { useLingui } from '@lingui/react/macro';
import { useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import type { SpecialSolutionView } from '../../../src/contract/saved-packages';
import type { SpecialField } from '../../../src/designer/packages/special-draft';
import { createStaffWork } from '../../../src/designer/packages/staff-work';
import type { Work } from '../../../src/designer/state';
import { linePricerOf } from '../../../src/domain/design/quote';
import { formatCents, formatDecimal } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { useFailureText } from '../../app/use-failure-text';
import { useFigures } from '../../app/use-figures';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import * as field from '../../kit/field.css';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { actions, stack } from '../account/card.css';
import { error as errorLine } from '../account/form/form.css';
import { TextField } from '../account/form/text-field';
import { useSuccessToast } from '../account/use-success-toast';
import { amount, offer, offerTotal, pair } from '../packages/dialogs.css';
import { SpecialFiles } from './special-files';
import * as styles from './staff.css';

type TextName = 'label' | 'description';

interface SpecialEditorProps {
  work: Work;
  special: SpecialSolutionView;
  groupName: string;
  onClose: () => void;
}

/** Each field is stored as it is left, so the total beneath is always the server's own. */
export function SpecialEditor({
  work,
  special,
  groupName,
  onClose,
}: SpecialEditorProps): ReactNode {
  const { t } = useLingui();
  const failureText = useFailureText();
  const text = useText();
  const id = useId();
  const staffWork = usePart(createStaffWork);
  const showSuccess = useSuccessToast();
  const form = useRef<HTMLFormElement>(null);
  const rivalsOf = (name: TextName): string[] => special.rival_texts?.[name] ?? [];
  const textOf = (name: TextName): string =>
    rivalsOf(name).length === 1 ? rivalsOf(name).join('') : text(special[name]);
  const [initial] = useState<Record<SpecialField, string>>({
    label: textOf('label'),
    description: textOf('description'),
    unit_price: special.unit_price === null ? '' : typedPrice(special.unit_price),
    install_price: special.install_price === null ? '' : typedPrice(special.install_price),
  });
  const [draft] = useState(() => staffWork.editSpecial(special.id, initial));
  const [errors, setErrors] = useState<Partial<Record<SpecialField, string>>>({});

  /** True if all that was typed is now stored. */
  async function store(): Promise<boolean> {
    const failures = Object.entries(await draft.store()).map(([name, failure]) => [
      name,
      failureText(failure),
    ]);
    setErrors(Object.fromEntries(failures) as typeof errors);
    return failures.length === 0;
  }

  /** What has been typed since the last field was left is stored too. */
  function close(): void {
    void draft.storeOrTell();
    onClose();
  }

  async function finish(event?: FormEvent): Promise<void> {
    event?.preventDefault();
    if (!(await store())) return;
    if (draft.hasChanged()) showSuccess(t`Special solution updated`);
    close();
  }

  const typing = (name: SpecialField): object => ({
    name,
    defaultValue: initial[name],
    required: false,
    autoComplete: 'off',
    onChange: (event: FormEvent<HTMLInputElement>) => draft.type(name, event.currentTarget.value),
    onBlur: () => void store(),
  });

  function take(name: TextName, words: string): void {
    const input = form.current?.elements.namedItem(name) as HTMLInputElement;
    input.value = words;
    input.focus();
    draft.type(name, words);
  }

  // Those that were there when the form opened, so that nothing moves under the pointer.
  const [rivals] = useState({ label: rivalsOf('label'), description: rivalsOf('description') });
  const offers = (name: TextName): ReactNode =>
    rivals[name].length > 1 && (
      <div className={styles.rivals}>
        <p>{t`This was written in several languages. Take the text that is right, or write a new one.`}</p>
        {rivals[name].map((words) => (
          <Button key={words} className={styles.rival} onClick={() => take(name, words)}>
            {words}
          </Button>
        ))}
      </div>
    );

  const priceHint = work.layout.project.pricesWithVat ? t`€, with VAT` : t`€, without VAT`;
  return (
    <Dialog title={t`Special solution: ${groupName}`} onClose={close}>
      <form ref={form} className={stack} onSubmit={(event) => void finish(event)}>
        <TextField
          label={t({ message: 'Name', context: 'Of a thing, not a person' })}
          maxLength={200}
          error={errors.label}
          {...typing('label')}
        />
        {offers('label')}
        <div className={field.field}>
          <label htmlFor={id} className={field.label}>{t`Description`}</label>
          <textarea
            id={id}
            className={styles.textarea}
            maxLength={5000}
            {...typing('description')}
          />
          <p className={errorLine} aria-live="polite">
            {errors.description}
          </p>
        </div>
        {offers('description')}
        <div className={pair}>
          <TextField
            label={t`Material price`}
            hint={priceHint}
            error={errors.unit_price}
            {...typing('unit_price')}
          />
          <TextField
            label={t`Installation price`}
            hint={priceHint}
            error={errors.install_price}
            {...typing('install_price')}
          />
        </div>
        <Total work={work} special={special} />
        <SpecialFiles special={special} />
        <div className={actions}>
          <Button type="submit" look="primary">{t`Done`}</Button>
        </div>
      </form>
    </Dialog>
  );
}

/** With two decimals at least, so that `1,200` is never offered back as if it were clear. */
function typedPrice(price: string): string {
  const [whole = '', fraction = ''] = price.split('.');
  return formatDecimal(`${whole}.${fraction.padEnd(2, '0')}`);
}

function Total({
  work: { layout },
  special,
}: Pick<SpecialEditorProps, 'work' | 'special'>): ReactNode {
  const { t } = useLingui();
  const { totalLabel, price } = useFigures(layout);
  const { cents, room, group } = special;
  const vat = formatDecimal(layout.project.vat);
  const difference = price(
    linePricerOf(layout.priceList)({ room, group, material: '', count: 1, special }),
  );
  return (
    <div className={offer} role="status">
      <p className={offerTotal}>
        <span>{totalLabel} </span>
        <span className={amount}>{cents === null ? '—' : formatCents(cents)}</span>
      </p>
      {layout.project.vat !== '0' && <p className={muted}>{t`VAT is ${vat}%.`}</p>}
      {cents !== null && layout.priceList.includedPackage !== null && (
        <p className={muted}>{t`Less the included option, the buyer sees: ${difference}`}</p>
      )}
    </div>
  );
}
