import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { Closing } from '../../../../src/contract/closing-endpoints';
import { createBoard } from '../../../../src/designer/office/board';
import { stagesWhere } from '../../../../src/designer/office/board-view';
import { createClosings } from '../../../../src/designer/office/closing';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatDifference } from '../../../../src/domain/money';
import { Button } from '../../../kit/button';
import { Dialog } from '../../../kit/dialog';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { actions } from '../../account/card.css';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../action-button';
import { MailNotice } from '../mail/mail-notice';
import { useOffice } from '../office-context';
import { strong } from '../page.css';
import { Callout, WhenLoaded } from '../states';
import type { MailDialogProps } from './invite-dialog';
import { StageField } from './stage-cells';

export function CloseOutDialog({ apartments, onSent, onClose }: MailDialogProps): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const board = usePart(createBoard);
  const closings = usePart(createClosings);
  const loaded = useStore(closings.$closeOut);
  const showSuccess = useSuccessToast();
  const codes = stagesWhere(apartments, (state) => state === 'overdue');
  const [stage, setStage] = useState(
    () => codes.find((code) => code === board.$view.get().stage?.code) ?? codes[0] ?? '',
  );
  const [missed, setMissed] = useState<Closing[]>([]);
  const preview = useCallback(
    () =>
      closings.previewCloseOut(project.id, {
        stage,
        apartment_ids: apartments.map(({ id }) => id),
      }),
    [closings, project.id, stage, apartments],
  );
  useEffect(() => {
    void preview();
    return closings.clear;
  }, [closings, preview]);

  const due = loaded.status === 'ready' ? loaded.value.filter((one) => one.outcome === 'due') : [];
  const count = due.length;

  async function confirm(): Promise<void> {
    const outcome = await closings.closeOut(project.id, stage, due);
    if (!outcome.ok) return;
    const left = outcome.data.filter((one) => one.outcome !== 'closed');
    const closed = outcome.data.length - left.length;
    showSuccess(
      t`${plural(closed, { one: '# apartment is closed out', other: '# apartments are closed out' })}`,
    );
    onSent?.();
    if (left.length === 0) return onClose();
    setMissed(left);
    await preview();
  }

  return (
    <Dialog title={t`Close out with the standard`} onClose={onClose}>
      <MailNotice />
      <p>
        {project.stages.length > 0
          ? t`The standard becomes the agreed choice for this stage, and for the open stages before it. Buyers get an email that says what was set.`
          : t`The standard becomes the agreed choice for the whole apartment. Buyers get an email that says what was set.`}
      </p>
      <StageField codes={codes} value={stage} onChange={setStage} />
      {missed.length > 0 && (
        <Callout tone="warning" title={t`These changed meanwhile, and were left as they are`}>
          <p>{missed.map(apartmentLabel).join(', ')}</p>
        </Callout>
      )}
      <WhenLoaded loaded={loaded} retry={preview} show={(all) => <Preview all={all} due={due} />} />
      <div className={actions}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <ActionButton look="primary" disabled={count === 0} act={confirm}>
          {t`${plural(count, { one: 'Close out # apartment', other: 'Close out # apartments' })}`}
        </ActionButton>
      </div>
    </Dialog>
  );
}

function Preview({ all, due }: { all: Closing[]; due: Closing[] }): ReactNode {
  const { t } = useLingui();
  const named = (closings: Closing[]): string[] => closings.map(apartmentLabel);
  const skipped = (why: Closing['outcome']): string[] =>
    named(all.filter(({ outcome }) => outcome === why));
  const priced = due
    .filter(({ amount_cents }) => amount_cents !== 0)
    .map((one) => `${apartmentLabel(one)} (${formatDifference(one.amount_cents)})`);
  const groups: [title: string, names: string[], needsCare?: boolean][] = [
    [t`The standard or an accepted offer has an amount here`, priced, true],
    [t`A buyer's draft is passed over`, named(due.filter((one) => one.has_draft)), true],
    [t`To be closed out`, named(due)],
    [t`Skipped: a deadline has not passed yet`, skipped('not-overdue')],
    [t`Skipped: already agreed`, skipped('agreed')],
    [t`Skipped: the standard has no price`, skipped('unpriced')],
    [t`Skipped: the standard does not go with an accepted offer`, skipped('offer-conflict')],
  ];
  return groups
    .filter(([, names]) => names.length > 0)
    .map(([words, names, needsCare]) => {
      const [title, list] = [`${words} (${names.length})`, names.join(', ')];
      return needsCare ? (
        <Callout key={words} tone="warning" title={title} isQuiet>
          <p>{list}</p>
        </Callout>
      ) : (
        <div key={words}>
          <p className={strong}>{title}</p>
          <p className={muted}>{list}</p>
        </div>
      );
    });
}
