import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Download } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { totalsOf } from '../../../../src/designer/office/board-view';
import { createFiles } from '../../../../src/designer/office/files';
import { createOrders } from '../../../../src/designer/office/orders';
import { formatCents } from '../../../../src/domain/money';
import { usePart } from '../../account/account-provider';
import { Substitutions } from '../../changes/substitutions';
import { ActionButton } from '../action-button';
import { WithBoard } from '../board/with-board';
import { useOffice } from '../office-context';
import { Definitions, Figures, Page, Panel } from '../page';
import * as styles from '../page.css';
import { Callout, WhenLoaded } from '../states';
import { VoidOrders } from './void-orders';

export function OrdersPage(): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const files = usePart(createFiles);
  const orders = usePart(createOrders);
  const voided = useStore(orders.$void);
  useEffect(() => {
    void orders.openVoid(project.id);
    return orders.closeVoid;
  }, [orders, project.id]);
  const projectName = project.name;
  return (
    <Page
      title={t`Orders`}
      lead={t`The contractor's order list for ${projectName}, with every apartment, agreed or not.`}
    >
      <WithBoard show={({ apartments }) => <Coverage apartments={apartments} />} />
      <Substitutions />
      <div className={styles.columns}>
        <Panel title={t`Order list`} lead={t`The whole project in one Excel file.`}>
          <Definitions
            items={[
              [t`Quantities`, t`By seller and material, ready for purchase orders.`],
              [t`Schedule`, t`By apartment and room, with product codes and finishing.`],
              [
                t`Extras to invoice`,
                t`Net, VAT and gross by apartment, with totals and voided orders.`,
              ],
            ]}
          />
          <ActionButton
            look="primary"
            icon={Download}
            className={styles.start}
            act={() => files.orderList(project.id, 'xlsx')}
          >
            {t`Download .xlsx`}
          </ActionButton>
        </Panel>
        <Panel title={t`Schedule for other software`} lead={t`A CSV file with the schedule alone.`}>
          <Definitions
            items={[
              [t`Rows`, t`One for each material in each room of each apartment.`],
              [t`Status`, t`Each row says whether it is confirmed or provisional.`],
              [t`Format`, t`UTF-8, with commas and decimal points.`],
            ]}
          />
          <ActionButton
            icon={Download}
            className={styles.start}
            act={() => files.orderList(project.id, 'csv')}
          >
            {t`Download .csv`}
          </ActionButton>
        </Panel>
      </div>
      <WhenLoaded
        loaded={voided}
        retry={() => orders.openVoid(project.id)}
        show={(listed) => <VoidOrders orders={listed} look="sheet" />}
      />
    </Page>
  );
}

function Coverage({ apartments }: { apartments: BoardApartment[] }): ReactNode {
  const { t } = useLingui();
  const { counts, confirmedCents } = totalsOf(apartments);
  return (
    <div className={styles.panel.sheet}>
      <Figures
        figures={[
          [t`Confirmed apartments`, counts.confirmed],
          [t`Provisional apartments`, apartments.length - counts.confirmed],
          [t`Confirmed extras`, formatCents(confirmedCents)],
        ]}
      />
      <Callout tone="note" title={t`What provisional means`}>
        {t`What is not agreed yet is listed with the standard, and its buyer may still choose otherwise. What is agreed comes from the orders, which later price changes never touch.`}
      </Callout>
    </div>
  );
}
