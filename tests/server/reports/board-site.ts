import { afterEach, beforeAll, vi } from 'vitest';
import type { EndpointName } from '../../../src/contract/endpoints';
import { queueReminders } from '../../../src/server/buyers/reminders';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import type { CallOptions } from '../../support/accounts';
import { startSmtpServer } from '../../support/mail';
import { withPackages } from '../packages/open-packages';

export { kalda, outcome, rowOf, without } from '../packages/open-packages';

/** The package tests' server, with the office's calls, a clock to set and a real mail server. */
export function withBoard(database: string) {
  let smtp: Awaited<ReturnType<typeof startSmtpServer>>;
  beforeAll(async () => {
    smtp = await startSmtpServer();
    return smtp.stop;
  });
  const site = withPackages(database, () => ({ SMTP_URL: smtp.url, MAILS_PER_MINUTE: '1000' }));
  afterEach(() => site.server.storage.db.deleteFrom('mails').execute());

  const context = () => {
    const { db } = site.server.storage;
    return { db, catalogues: createCatalogues(db) };
  };

  /** As the admin, unless the options have a token. */
  const ask = (name: EndpointName, options: CallOptions = {}) =>
    site.call(name, { token: site.admin.token, params: { project: 'kalda' }, ...options });

  const board = async () => (await ask('board')).data.apartments;

  /** The invitations and reminders that leave. */
  async function deliver() {
    await site.server.deliverMail();
    return smtp.mails.splice(0).filter(({ link }) => link.includes('/auth/'));
  }

  return Object.assign(site, {
    ask,
    board,
    deliver,
    /** A sale, with the office's calls for its apartment. */
    async officeSale() {
      const sale = await site.sale();
      const { id } = sale.flat.layout.apartment;
      const edit = (name: EndpointName, body: object) => ask(name, { params: { id }, body });
      const row = async () => (await board()).find((apartment) => apartment.id === id);
      return {
        ...{ ...sale, id, edit, row },
        invite: (body: object = {}) =>
          ask('inviteBuyers', { body: { apartment_ids: [id], ...body } }),
        confirm: () => sale.flat.confirm(sale.buyer, sale.flat.packageId('urban')),
        cancel: async (reason = 'The sale is off') =>
          ask('voidOrder', { params: { id: (await row()).order.id }, body: { reason } }),
      };
    },
    /** Sets the clock, and keeps everyone logged in. */
    async at(instant: string) {
      await context().db.updateTable('sessions').set({ expires_at: '2100' }).execute();
      vi.useFakeTimers({ toFake: ['Date'], now: new Date(instant) });
    },
    /** As a server that has just started, with nothing in memory. */
    remind: () => queueReminders(context(), site.server.settings),
  });
}
