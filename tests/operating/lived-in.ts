import { expect, vi } from 'vitest';
import { openSession } from '../../src/server/accounts/sessions';
import { userWithEmail } from '../../src/server/accounts/users';
import { hashOf } from '../../src/server/base/hash';
import { accountsOn, PASSWORD } from '../support/accounts';
import { draftOf } from '../support/drafts';
import { flatOn, PDF, person, upload } from '../support/packages';
import type { TestServer } from '../support/server';
import { overHttp } from '../support/over-http';
import { jobsDone, PATIENCE } from './sites';

/** Quotes and letters that a careless format would spoil. */
const NAME = 'Õie "Kodu" \\ 🏠';

/**
 * Does through the API what leaves rows and files behind: a login, a confirmed package with a
 * special solution and its attachment, a draft, and a deleted package. Workers must be running.
 */
export async function liveIn(site: TestServer, origin: string) {
  const server = overHttp(site, () => origin);
  const { accounts, call } = server;
  const email = 'buyer-1@example.com';
  const { token, user } = (await accounts.register(email)).data;
  const link = await vi.waitUntil(() => accounts.lastLink(email), PATIENCE);
  await accounts.verify(link, token);
  const buyer = { id: user.id, email, token };
  const admin = await person(site, {
    role: 'admin',
    name: 'Aadu Admin',
    email: 'admin@example.com',
  });

  const flat = await flatOn(server, 'T-1');
  const ordered = (await flat.save(buyer, { name: NAME, selections: [flat.pick('a/floor=F2')] }))
    .data.package;
  const draft = await flat.saved(buyer, 'b/floor=F3');
  const special = (await flat.addSpecial(admin, ordered.id, 'c/door')).data.selection_id;
  const body = {
    selectedLocale: 'en',
    label: 'Oak door',
    description: 'One\ntwo\u2028three',
    unit_price: '3 200,55',
  };
  await call('updateSpecial', { token: admin.token, params: { id: special }, body });
  await upload(server, admin, special, { 'drawing.pdf': PDF });
  const { order } = (await flat.confirm(buyer, ordered.id)).data;
  const deleted = await flat.saved(buyer);
  expect((await call('deletePackage', { token, params: { id: deleted.id } })).status).toBe(200);
  const unpublished = await draftOf(site, admin, { project_id: 1 });
  await unpublished.set('materials', 'F1', { seller: NAME, unit_price: 'soon' });
  await jobsDone(site);

  const pdf = await server.pdf(buyer, ordered.id);
  const { packages } = await flat.holdings(buyer);
  return {
    buyer: { ...buyer, password: PASSWORD },
    admin,
    packages: packages.map(({ id, name, choices }) => ({ id, name, choices })),
    order: {
      id: order.id,
      packageId: ordered.id,
      total_cents: order.total_cents,
      confirmed_on: order.confirmed_on,
    },
    draftId: draft.id,
    deletedId: deleted.id,
    special,
    unpublished: { cells: { seller: NAME }, refused: { unit_price: 'soon' } },
    pdfHash: hashOf(pdf),
  };
}

/** All that `liveIn` left is there, and work can go on. A restore ends sessions and skips numbers. */
export async function expectLivedIn(
  server: TestServer,
  facts: Awaited<ReturnType<typeof liveIn>>,
  isRestored = false,
) {
  const { admin, order, special } = facts;
  const buyer = { ...facts.buyer };
  const { call, login, user } = accountsOn(server);
  const download = async (name, params) => {
    const { pathname, search } = new URL(
      (await call(name, { token: buyer.token, params })).data.url,
    );
    return (await server.app.inject(pathname + search)).rawPayload;
  };
  const { data: session } = await login(buyer.email, buyer.password);
  expect(session.user.id).toBe(buyer.id);
  if (isRestored) {
    expect([(await user(admin.token)).status, (await user(buyer.token)).status]).toEqual([
      401, 401,
    ]);
    buyer.token = session.token;
  } else {
    expect((await user(admin.token)).data.roles).toEqual(['admin']);
  }

  // Release 0.1.0 had no drafts.
  if (facts.unpublished) {
    const { db } = server.storage;
    const author = await userWithEmail(db, 1, admin.email);
    const { token } = await openSession(server, db, author, { isHosted: true });
    const unpublished = await draftOf(server, { ...admin, token }, { project_id: 1 });
    expect(unpublished.row('materials', 'F1')).toMatchObject(facts.unpublished);
  }

  const flat = await flatOn(server, 'T-1');
  const { packages } = await flat.holdings(buyer);
  expect(packages).toMatchObject(facts.packages);
  const { packageId, ...confirmed } = order;
  const held = packages.find(({ id }) => id === packageId);
  expect(held).toMatchObject({ name: NAME, order: confirmed });
  expect(hashOf(await download('packagePdf', { id: packageId }))).toBe(facts.pdfHash);
  expect(await download('specialFile', { id: special, fileId: 1 })).toEqual(PDF);
  expect((await flat.confirm(buyer, facts.draftId)).body.code).toBe('already-confirmed');

  const neighbour = await person(server, { email: 'buyer-2@example.com' });
  const nextDoor = await flatOn(server, 'T-2');
  const { id } = await nextDoor.saved(neighbour, 'a/floor=F3');
  expect([neighbour.id, id]).toEqual([admin.id + 1, facts.deletedId + 1]);
  const skipped = (await nextDoor.confirm(neighbour, id)).data.order.id - order.id - 1;
  if (isRestored) expect(skipped).toBeGreaterThanOrEqual(1_000);
  else expect(skipped).toBe(0);
}
