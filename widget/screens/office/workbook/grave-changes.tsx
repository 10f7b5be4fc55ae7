import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { GraveChange, GraveKind } from '../../../../src/contract/workbook-preview';
import { priceChange } from '../../../../src/designer/office/price-change';
import { formatDifference } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { Checkbox } from '../../account/form/checkbox';
import { tag } from '../controls.css';
import { Panel } from '../page';
import { BeforeAfter, FieldValues, Subject, useCellText } from './changes';
import { LongList } from './long-list';
import * as styles from './workbook.css';

type Words = [title: string, lead: string, yes: string];

function useWords(): Record<GraveKind, Words> {
  const { t } = useLingui();
  const yes = t`Yes, this is meant`;
  return {
    twin: [
      t`It looks like a copy of another project`,
      t`If you copied a workbook for a new house, give it an id, a name and buyers of its own.`,
      t`Yes, it is a project of its own`,
    ],
    'project-name': [
      t`The project gets another name`,
      t`If this is a new house, give it a new id instead, or it will replace the old one.`,
      t`Yes, rename the project`,
    ],
    'retired-apartment': [
      t`Sold apartments are retired`,
      t`Their buyers can no longer choose. If one only has a new number, say so, and its order follows it.`,
      t`Yes, retire them`,
    ],
    'changed-layout': [
      t`Confirmed apartments get other layouts`,
      t`Their orders stay as they were confirmed, with the rooms and quantities of that day.`,
      t`Yes, change their layouts`,
    ],
    'removed-buyer': [
      t`Buyers are removed`,
      t`They can no longer confirm for the apartment. An order stays, to be built and invoiced, so void or resell it first if the sale has ended.`,
      t`Yes, remove them`,
    ],
    'large-change': [
      t`Prices or quantities change threefold or more`,
      t`The largest change is first. Look for a slipped decimal point or another unit.`,
      t`Yes, these figures are right`,
    ],
    vat: [t`The VAT rate changes`, t`It applies to everything that is not confirmed yet.`, yes],
    'prices-with-vat': [
      t`Whether prices hold VAT changes`,
      t`Every price will be read the other way, also where its figure stays the same.`,
      yes,
    ],
    'included-option': [
      t`What is included changes`,
      t`Buyers get the new standard at no extra cost, and every other option is priced against it.`,
      t`Yes, change what is included`,
    ],
    'past-deadline': [
      t`A deadline moves into the past`,
      t`Buyers will not be able to confirm any more.`,
      t`Yes, it has passed`,
    ],
    dropped: [
      t`The file lacks a sheet or a column`,
      t`It was there before, so all that it held will be gone.`,
      t`Yes, drop it`,
    ],
  };
}

interface GravePanelProps {
  kind: GraveKind;
  changes: GraveChange[];
  isAccepted: boolean;
  onAccept: (isAccepted: boolean) => void;
  /** Beside each change, in place of its values. */
  control?: (change: GraveChange) => ReactNode;
  children?: ReactNode;
}

export function GravePanel(props: GravePanelProps): ReactNode {
  const { kind, changes, isAccepted, onAccept, control, children } = props;
  const [title, lead, yes] = useWords()[kind];
  return (
    <div className={styles.grave}>
      <Panel title={title} lead={lead}>
        {children}
        <LongList
          items={changes}
          show={(change) => (
            <>
              <Subject {...change} column={change.options ? undefined : change.field?.column} />
              {control?.(change) ?? <Values change={change} />}
            </>
          )}
        />
        <Checkbox label={yes} checked={isAccepted} onChange={() => onAccept(!isAccepted)} />
      </Panel>
    </div>
  );
}

function Values({
  change: { kind, field, options, has_order },
}: {
  change: GraveChange;
}): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const cellText = useCellText();
  if (!field) return null;
  if (kind === 'twin') return <p className={styles.detail}>{cellText(field.type, field.after)}</p>;
  const size = options
    ? formatDifference(options.cents)
    : kind === 'large-change' && priceChange(field.before ?? '0', field.after ?? '0');
  return (
    <>
      <p className={styles.detail}>
        {options ? (
          <BeforeAfter
            before={text(options.before) || t`nothing`}
            after={text(options.after) || t`nothing`}
          />
        ) : (
          <FieldValues field={field} />
        )}
      </p>
      {size && <span className={tag.warning}>{size}</span>}
      {has_order && <span className={tag.warning}>{t`Has an order`}</span>}
    </>
  );
}
