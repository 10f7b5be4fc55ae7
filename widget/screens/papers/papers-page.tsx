import type { ReactNode } from 'react';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { CardsPage } from './cards-page';
import { InsightsPage } from './insights/insights-page';
import { InvoicesPage } from './invoices/invoices-page';
import { PurchasesPage } from './purchases/purchases-page';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/papers' });

const PAGES = {
  purchases: PurchasesPage,
  cards: CardsPage,
  invoices: InvoicesPage,
  insights: InsightsPage,
};

/** The office's pages for what follows from the orders. */
export default function PapersPage({ section }: { section: keyof typeof PAGES }): ReactNode {
  const Shown = PAGES[section];
  return (
    <WithMessages catalogues={CATALOGUES}>
      <Shown />
    </WithMessages>
  );
}
