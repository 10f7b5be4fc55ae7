import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { Substitution } from '../../../src/contract/changes';
import { createOfficeChanges, stillToSend } from '../../../src/designer/changes/office-changes';
import { groupBy } from '../../../src/domain/by-code';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { LONGEST_REASON } from '../../../src/domain/order/order';
import { useText } from '../../app/context';
import { Extra } from '../../app/extra';
import { Button } from '../../kit/button';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { FormDialog } from '../account/form/form-dialog';
import { TextField } from '../account/form/text-field';
import { useChecks } from '../account/form/use-checks';
import { useForm } from '../account/form/use-form';
import { useLoad } from '../account/form/use-load';
import { useSuccessToast } from '../account/use-success-toast';
import { useOffice } from '../office/office-context';
import { Panel } from '../office/page';
import { row, rows, rowText } from '../office/page.css';
import { LoadFailure } from '../office/states';
import { ChangesProvider } from './changes-provider';
import * as styles from './changes.css';

type Holders = Substitution['apartments'];

/** For the Orders page. It shows nothing until an order holds a replaced material. */
export function Substitutions(): ReactNode {
  return (
    <Extra>
      <ChangesProvider>
        <List />
      </ChangesProvider>
    </Extra>
  );
}

function List(): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { project, isAdmin } = useOffice();
  const changes = usePart(createOfficeChanges);
  const { loaded, retry } = useLoad(() => changes.substitutions(project.id), String(project.id));
  const [asked, ask] = useState<Substitution>();
  const outcome = loaded?.value;
  if (outcome?.ok === false) return <LoadFailure failure={outcome} retry={retry} />;
  if (!outcome?.data.length) return null;
  return (
    <Panel
      title={t`Substitutions`}
      lead={t`These materials have a successor in the workbook, and orders still hold them.`}
    >
      <ul className={rows}>
        {outcome.data.map((one) => (
          <li key={one.material.code} className={row}>
            <div className={rowText}>
              <p className={styles.strong}>
                {text(one.material.name)} → {text(one.successor.name)}
              </p>
              <Apartments holders={one.apartments} />
            </div>
            {isAdmin && stillToSend(one).length > 0 && (
              <Button onClick={() => ask(one)}>{t`Send the substitution`}</Button>
            )}
          </li>
        ))}
      </ul>
      {asked && <Preview substitution={asked} onSent={retry} onClose={() => ask(undefined)} />}
    </Panel>
  );
}

function Apartments({ holders }: { holders: Holders }): ReactNode {
  const { t } = useLingui();
  const steps: Record<Holders[number]['step'], string> = {
    send: t`To be emailed to the buyers`,
    'send-unmailed': t`To wait for staff, since no buyer can be emailed`,
    agree: t`To be agreed at once, since there is no buyer`,
    waiting: t`Waiting for the buyer`,
    declined: t`Declined by the buyer`,
    retired: t`Cannot be changed, since the layout has left the workbook`,
  };
  return [...groupBy(holders, ({ step }) => steps[step])].map(([step, same]) => (
    <p key={step}>
      <span className={muted}>{`${step} (${same.length}): `}</span>
      {same.map(apartmentLabel).join(', ')}
    </p>
  ));
}

function Preview(props: {
  substitution: Substitution;
  onSent: () => void;
  onClose: () => void;
}): ReactNode {
  const { substitution, onSent, onClose } = props;
  const { t } = useLingui();
  const text = useText();
  const { project } = useOffice();
  const changes = usePart(createOfficeChanges);
  const checks = useChecks();
  const showSuccess = useSuccessToast();
  const form = useForm({ reason: (value) => checks.filled(value.trim()) }, async ({ reason }) => {
    const outcome = await changes.substitute(project.id, substitution, reason);
    if (!outcome.ok && outcome.code === 'network') return undefined;
    onClose();
    onSent();
    if (!outcome.ok) return undefined;
    const { sent, agreed } = outcome.data;
    showSuccess(t`Sent: ${sent}. Agreed at once: ${agreed}.`);
    return undefined;
  });
  const holders = stillToSend(substitution);
  const count = holders.length;
  const [material, successor] = [substitution.material, substitution.successor].map(({ name }) =>
    text(name),
  );
  return (
    <FormDialog
      title={t`Send the substitution`}
      action={t`${plural(count, { one: 'Send for # apartment', other: 'Send for # apartments' })}`}
      form={form}
      onClose={onClose}
    >
      <p>{t`“${successor}” takes the place of “${material}”, at the agreed price and with no fee. Buyers accept or decline it like any change.`}</p>
      <div>
        <Apartments holders={holders} />
      </div>
      <TextField
        label={t`Reason`}
        hint={t`The buyers read it in their email.`}
        maxLength={LONGEST_REASON}
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
