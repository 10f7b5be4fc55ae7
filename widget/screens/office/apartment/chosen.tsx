import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { createOrders } from '../../../../src/designer/office/orders';
import { useText } from '../../../app/context';
import { usePart } from '../../account/account-provider';
import { useOffice } from '../office-context';
import { Attachments, RoomChoices } from '../orders/choices';
import { VoidOrders } from '../orders/void-orders';
import { Panel } from '../page';
import { WhenLoaded } from '../states';
import { Revisions } from './revisions';

/** The order's revisions, what it holds with the draft's open choices, and the voided orders. */
export function Chosen({ apartment }: { apartment: BoardApartment }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { project } = useOffice();
  const { $ofApartment, openApartment, closeApartment } = usePart(createOrders);
  const loaded = useStore($ofApartment);
  useEffect(
    () => void openApartment(project.id, apartment.id),
    [openApartment, project.id, apartment],
  );
  useEffect(() => closeApartment, [closeApartment]);

  // Most such apartments have nothing to show, and a wait for that would only make the panel jump.
  if (loaded.status === 'loading' && apartment.extras_cents === null) return null;
  return (
    <WhenLoaded
      loaded={loaded}
      retry={() => openApartment(project.id, apartment.id)}
      show={({ draft, orders }) => {
        const order = orders.find(({ voided }) => !voided);
        const choices = draft ?? order?.choices;
        const lead = draft && [
          order ? t`What is agreed, and the buyers' draft for the rest` : t`Draft, not confirmed`,
          text(draft.package_name),
          text(draft.layout_name),
        ];
        return (
          <>
            {order && (
              <Panel look="plain" title={t`Revisions`}>
                <Revisions order={order} />
              </Panel>
            )}
            {choices?.rooms.some(({ lines }) => lines.length > 0) && (
              <Panel look="plain" title={t`Choices`} lead={lead?.join(' · ')}>
                <Attachments choices={choices} orderId={order?.id} />
                <RoomChoices choices={choices} />
              </Panel>
            )}
            <VoidOrders orders={orders} look="plain" />
          </>
        );
      }}
    />
  );
}
