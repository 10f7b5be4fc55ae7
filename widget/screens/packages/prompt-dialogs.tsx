import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { createSaving } from '../../../src/designer/packages/saving';
import type { Work } from '../../../src/designer/state';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { useDesigner } from '../../app/context';
import { Button } from '../../kit/button';
import { button } from '../../kit/button.css';
import { Dialog } from '../../kit/dialog';
import { usePart } from '../account/account-provider';
import { actions } from '../account/card.css';

function Question(props: { title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <Dialog title={props.title} onClose={useDesigner().prompts.dismiss}>
      <p>{props.text}</p>
      <div className={actions}>{props.children}</div>
    </Dialog>
  );
}

export function UnsavedChanges(props: { losesChoices: boolean; proceed: () => void }): ReactNode {
  const { losesChoices, proceed } = props;
  const { t } = useLingui();
  const { $prompt } = useDesigner().prompts;
  const saving = usePart(createSaving);
  function answer(act: () => unknown): void {
    $prompt.set(undefined);
    act();
  }
  return (
    <Question
      title={t`You have unsaved changes`}
      text={
        losesChoices
          ? t`Another package will replace your own choices. Save them first if you want to keep them.`
          : t`Your choices come with you from room to room. Save them to find them again later.`
      }
    >
      <Button onClick={() => answer(proceed)}>{t`Continue without saving`}</Button>
      <Button look="primary" onClick={() => answer(() => saving.begin({ then: proceed }))}>
        {t`Save`}
      </Button>
    </Question>
  );
}

export function SaveReminder(): ReactNode {
  const { t } = useLingui();
  const { dismiss } = useDesigner().prompts;
  const saving = usePart(createSaving);
  function saveNow(): void {
    dismiss();
    // The buyer did not ask to leave, so this save leads nowhere.
    void saving.begin({ then: () => undefined });
  }
  return (
    <Question title={t`Remember to save`} text={t`You have made choices that are not saved yet.`}>
      <Button onClick={dismiss}>{t`Save later`}</Button>
      <Button look="primary" onClick={saveNow}>{t`Save now`}</Button>
    </Question>
  );
}

export function ApartmentAvailable({ work: { layout } }: { work: Work }): ReactNode {
  const { t } = useLingui();
  const { dismiss } = useDesigner().prompts;
  const apartment = apartmentLabel(layout.apartment);
  return (
    <Question
      title={t`This apartment is still available`}
      text={t`Apartment ${apartment} has not been sold yet. Would you like to see its price and details?`}
    >
      <Button onClick={dismiss}>{t`Maybe later`}</Button>
      <a
        className={button.primary}
        href={layout.apartment.url ?? undefined}
        target="_blank"
        rel="noreferrer"
        onClick={dismiss}
      >
        {t`Explore apartment`}
      </a>
    </Question>
  );
}

export function AdminNotice(): ReactNode {
  const { t } = useLingui();
  const saving = usePart(createSaving);
  return (
    <Question
      title={t`You are logged in as staff`}
      text={t`A package that you save now belongs to your staff account, and can be confirmed only for a buyer who has no account. To design your own apartment, create a separate client account.`}
    >
      <Button onClick={saving.cancel}>{t`Cancel`}</Button>
      <Button look="primary" onClick={() => void saving.goOnAsStaff()}>{t`Save anyway`}</Button>
    </Question>
  );
}
