import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { hashPassword } from '../../src/server/accounts/passwords';
import { accountsOn } from '../support/accounts';
import { openSite } from '../operating/sites';
import { flatOn, person } from '../support/packages';

test('a crowd of logins leaves threads for reading files', async () => {
  let hashed = 0;
  const hashing = Array.from({ length: 40 }, () => hashPassword('secret').then(() => hashed++));
  await new Promise(setImmediate);
  await readFile(import.meta.filename);
  expect(hashed).toBeLessThan(20);
  await Promise.all(hashing);
});

test('the dashboard, the holdings and the export let other work in between packages', async () => {
  const site = await openSite('SQLite');
  const buyer = await person(site);
  const flat = await flatOn(site, 'T-1');
  for (let count = 0; count < 40; count++) await flat.saved(buyer);

  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  onTestFinished(() => clearImmediate(next));
  const query = { apartment_layout_id: flat.id };
  for (const [name, list] of [
    ['apartments', (data) => Object.values(data).flat()],
    ['holdings', (data) => data.packages],
    ['exportUser', (data) => data.packages],
  ] as const) {
    turns = 0;
    const { data } = await accountsOn(site).call(name, { token: buyer.token, query });
    expect(list(data)).toHaveLength(40);
    // Reading a package is one step, and showing it is another.
    expect(turns, name).toBeGreaterThanOrEqual(80);
  }
});
