import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { FlowContext } from '../../../src/designer/account/flow-context';
import { readSum } from '../../../src/designer/packages/budgeting';
import type { Work } from '../../../src/designer/state';
import { centsToEuros } from '../../../src/domain/money';
import { useDesigner } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { stack } from '../account/card.css';
import { FormActions } from '../account/form/form-actions';
import { TextField } from '../account/form/text-field';
import { useForm } from '../account/form/use-form';

const budgetOf = ({ budget }: FlowContext): FlowContext['budget'] => budget;

export function BudgetDialog({ work }: { work: Work }): ReactNode {
  const { t } = useLingui();
  const { prompts } = useDesigner();
  const budget = usePart(budgetOf);
  const cents = useStore(budget.$cents);
  const input = useRef<HTMLInputElement>(null);
  function set(sum: number | undefined): void {
    budget.set(sum);
    prompts.dismiss();
  }
  const { formProps, field } = useForm(
    {
      sum: (sum) =>
        readSum(sum) === undefined ? t`Write a sum in euros, such as 5000.` : undefined,
    },
    ({ sum }) => Promise.resolve(void set(readSum(sum))),
  );
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <Dialog title={t`Your budget`} onClose={prompts.dismiss}>
      <form className={stack} {...formProps}>
        <p className={muted}>
          {t`You will see what is left beside the total, and your dearest upgrades on the summary.`}
        </p>
        <TextField
          ref={input}
          label={
            work.layout.priceList.includedPackage === null
              ? t`The most that you want to spend, €`
              : t`The most that you want to spend on extras, €`
          }
          hint={t`It stays in this browser. The seller does not see it.`}
          inputMode="decimal"
          autoComplete="off"
          defaultValue={
            cents === undefined ? '' : centsToEuros(cents).replace('.00', '').replace('.', ',')
          }
          {...field('sum')}
        />
        {cents !== undefined && (
          <p>
            <Button look="link" onClick={() => set(undefined)}>{t`Remove the budget`}</Button>
          </p>
        )}
        <FormActions label={t`Set the budget`} canSubmit onCancel={prompts.dismiss} />
      </form>
    </Dialog>
  );
}
