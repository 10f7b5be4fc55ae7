import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { GraveChange, Preview, Rename } from '../../../../src/contract/workbook-preview';
import { createImporting } from '../../../../src/designer/office/importing';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { Button } from '../../../kit/button';
import { SelectField } from '../../../kit/select-field';
import { usePart } from '../../account/account-provider';
import { tag } from '../controls.css';
import { Panel } from '../page';
import { start } from '../page.css';
import { BeforeAfter } from './changes';
import { LongList } from './long-list';
import * as styles from './workbook.css';

type Name = Rename['to'];

const nameOf = ({ codes: [building = '', apartment = ''] }: { codes: string[] }): Name => ({
  building,
  apartment,
});

const labelOf = ({ building, apartment }: Name): string =>
  apartmentLabel({ building, number: apartment });

interface RenameProps {
  preview: Preview;
  renames: Rename[];
}

/** Offers the apartments that the file adds as new names for one that it retires. */
export function RenameField(
  props: RenameProps & { retired: Pick<GraveChange, 'codes' | 'has_order'> },
): ReactNode {
  const { preview, renames, retired } = props;
  const { t } = useLingui();
  const { decide } = usePart(createImporting);
  const added = preview.things.find(({ kind }) => kind === 'apartments')?.added.map(nameOf) ?? [];
  const from = nameOf(retired);
  const apartment = labelOf(from);
  return (
    <>
      <div className={styles.detail}>
        {added.length > 0 && (
          <SelectField
            label={t`New number of ${apartment}`}
            placeholder={t`This is a rename…`}
            value=""
            options={added.map((name, index) => ({ value: String(index), label: labelOf(name) }))}
            onChange={(index) =>
              void decide({ renames: [...renames, { from, to: added[Number(index)] as Name }] })
            }
          />
        )}
      </div>
      {retired.has_order && <span className={tag.warning}>{t`Has an order`}</span>}
    </>
  );
}

export function LikelyRenames({ preview, renames }: RenameProps): ReactNode {
  const { t } = useLingui();
  const { decide } = usePart(createImporting);
  const likely = preview.grave.flatMap((change) =>
    change.likely_rename ? { from: nameOf(change), to: change.likely_rename } : [],
  );
  const [first] = likely;
  if (!first) return null;
  const [example, count] = [`${labelOf(first.from)} → ${labelOf(first.to)}`, likely.length];
  return (
    <Button className={start} onClick={() => void decide({ renames: [...renames, ...likely] })}>
      {count === 1 ? t`This is a rename: ${example}` : t`Rename all ${count}, as in ${example}`}
    </Button>
  );
}

export function Renames({ preview, renames }: RenameProps): ReactNode {
  const { t } = useLingui();
  const { decide } = usePart(createImporting);
  if (renames.length === 0) return null;
  return (
    <Panel title={t`Renamed apartments`} lead={t`Their orders, drafts and links follow them.`}>
      <LongList
        items={renames}
        show={(rename) => (
          <>
            <p className={styles.detail}>
              <BeforeAfter before={labelOf(rename.from)} after={labelOf(rename.to)} />
            </p>
            {preview.restores === null && (
              <Button
                look="link"
                onClick={() => void decide({ renames: renames.filter((one) => one !== rename) })}
              >
                {t`Not a rename`}
              </Button>
            )}
          </>
        )}
      />
    </Panel>
  );
}
