import { expect, test } from 'vitest';
import { accountsOn } from '../../support/accounts';
import { withBoard } from '../reports/board-site';

const site = withBoard('sqlite');

test('the office refuses a buyer with a letter of another alphabet, and names it', async () => {
  const { edit } = await site.officeSale();
  const { body } = await edit('addBuyer', { email: 'buyer.\u043ene@example.com' });
  expect(body).toMatchObject({
    code: 'look-alike-email',
    message: expect.stringContaining('Character 7 is “\u043e” (U+043E)'),
  });
});

test('an address in Estonian letters is shown as typed, and its owner can confirm', async () => {
  const email = 'õie@näide.ee';
  const { edit, row, flat, invite } = await site.officeSale();
  await edit('addBuyer', { email });
  expect((await row()).buyers.at(-1).email).toBe(email);

  await invite({ email });
  expect((await site.deliver()).map(({ text }) => text)).toEqual([expect.stringContaining(email)]);

  const accounts = accountsOn(site.server);
  const { id } = await accounts.verified(email);
  const { token, user } = (await accounts.login(email)).data;
  expect(user.email).toBe(email);
  await flat.confirm({ id, email, token }, flat.packageId('urban'));
  expect((await row()).state).toBe('confirmed');
});
