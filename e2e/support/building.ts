import type { Page } from '@playwright/test';
import { Draft } from '../../tests/workbook/fixtures/draft';
import { MANAGER, officeOn, type startCompany } from './office';
import { inspectorOn } from './tour/inspect';

export const BUYER = 'buyer-a1@example.com';

export type Company = Awaited<ReturnType<typeof startCompany>>;
export type Screens = ReturnType<typeof screensOn>;

/** These of the sample's apartments. Making their pictures would take longer than a journey. */
export function sadamaWith(...apartments: string[]) {
  const draft = new Draft('sadama').fill('rooms', 'scene', '');
  // The stops are inspected in German, which the hosted page offers only as the first language.
  draft.setting('company', 'locales', 'de|et|en');
  for (const sheet of ['apartments', 'roombook']) {
    draft.sheets[sheet] = draft
      .rows(sheet)
      .filter(
        ([building, number], row) => row === 0 || apartments.includes(`${building}-${number}`),
      );
  }
  draft.sheets.deadlines = draft.rows('deadlines').slice(0, 1);
  return draft;
}

export const screensOn = (page: Page) => ({ ...officeOn(page), page, stop: inspectorOn(page) });

/** Leaves the manager on the board, and the buyer of A-1 logged in, in its first room. */
export async function inviteBuyer(company: Company, office: Screens, buyer: Screens) {
  await office.setPassword(company.setUpLink, MANAGER.email);
  await office.button('Invite buyers').click();
  await office.select('Language of the email').selectOption('English');
  await office.inDialog('Send 1 invitation').click();

  await buyer.page.goto((await company.nextMail(BUYER)).link);
  await buyer.field('Full name').fill('Mari Näidis');
  await buyer.field('Password').fill(MANAGER.password);
  await buyer.element.getByLabel('I agree to the terms').check();
  await buyer.button('Create account').click();
  await buyer.expectPage('Verify your email');
  await buyer.page.goto((await company.nextMail(BUYER)).link);
  await buyer.expectPage('Your email is verified');
  await buyer.button('Log in').click();
  await buyer.expectRoom('Kitchen and living room');
}
