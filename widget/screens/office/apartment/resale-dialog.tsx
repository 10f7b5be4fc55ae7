import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import type { Resale } from '../../../../src/contract/closing-endpoints';
import type { BoardApartment } from '../../../../src/contract/office';
import { createClosings } from '../../../../src/designer/office/closing';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatCents } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { Button } from '../../../kit/button';
import { Dialog } from '../../../kit/dialog';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { actions } from '../../account/card.css';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../action-button';
import { useStageName } from '../board/stage-cells';
import { rowText, strong } from '../page.css';
import { WhenLoaded } from '../states';

export function ResaleDialog(props: { apartment: BoardApartment; onClose: () => void }): ReactNode {
  const { apartment, onClose } = props;
  const { t } = useLingui();
  const { $resale, previewResale, resell, clear } = usePart(createClosings);
  const loaded = useStore($resale);
  const showSuccess = useSuccessToast();
  const [{ id }, name] = [apartment, apartmentLabel(apartment)];
  useEffect(() => {
    void previewResale(id);
    return clear;
  }, [previewResale, clear, id]);

  async function confirm(): Promise<void> {
    if (loaded.status !== 'ready' || !(await resell(id, loaded.value)).ok) return;
    onClose();
    showSuccess(t`Apartment resold`);
  }

  return (
    <Dialog title={t`Resell apartment ${name}?`} onClose={onClose}>
      <p>
        {t`This is for a sale that falls through after building has begun. The next buyers never see who chose the finishes or what was paid. It cannot be undone.`}
      </p>
      <WhenLoaded
        loaded={loaded}
        retry={() => previewResale(id)}
        show={(resale) => <Preview resale={resale} apartment={apartment} />}
      />
      <div className={actions}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <ActionButton look="danger" disabled={loaded.status !== 'ready'} act={confirm}>
          {t`Resell`}
        </ActionButton>
      </div>
    </Dialog>
  );
}

function Preview({ resale, apartment }: { resale: Resale; apartment: BoardApartment }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const lines = resale.line_count;
  const nameOf = useStageName();
  const stages = apartment.stages.filter(({ code, state }) => code && state === 'agreed');
  // A stage in which nothing was added has no lines to count, and stays agreed all the same.
  const staying = [
    ...stages.map(({ code }) => nameOf(code)),
    ...(lines > 0 ? [t`${plural(lines, { one: '# agreed line', other: '# agreed lines' })}`] : []),
  ];
  const dropped = resale.dropped_lines.map(
    ({ name, cents }) => `${text(name)}, ${formatCents(cents)}`,
  );
  const facts = [
    [t`Stays, and becomes included`, staying.join(' · ')],
    [t`The order's total`, `${formatCents(resale.total_cents)} → ${formatCents(0)}`],
    [t`Accepted offers that are dropped, since their stage is still open`, dropped.join(' · ')],
    [t`Buyers who are removed`, [...resale.leaving_names, ...resale.leaving_buyers].join(', ')],
    [t`Buyers who take over the order`, resale.staying_buyers.join(', ')],
  ];
  return facts
    .filter(([, value]) => value)
    .map(([title, value]) => (
      <div key={title} className={rowText}>
        <p className={strong}>{title}</p>
        <p className={muted}>{value}</p>
      </div>
    ));
}
