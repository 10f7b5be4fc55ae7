import type { Page } from '@playwright/test';
import { SERVER } from '../fixtures';
import { callApi, packagesOn } from '../packages';
import { WIDTHS, type Stop } from './inspect';

export const hosted = (path: string) => `${SERVER}/en${path}?company=pohjakodu`;

export async function hostedDesign(apartment: number, path = '') {
  const { layout } = await callApi(`start?company=1&building=A&apartment=${apartment}`);
  return `${SERVER}/en${path}?project=${layout.project.id}&apartment_layout_id=${layout.id}`;
}

/** The screens of a page, with the signs that tell stops apart. */
export function screensOn(page: Page, stop: Stop) {
  const screens = packagesOn(page);
  const heading = (name: string | RegExp) => screens.element.getByRole('heading', { name });
  return {
    ...screens,
    heading,
    stopAt: (title: string) => stop(title, heading(title)),
    /** Opens a dialog, stops at it and closes it. */
    async stopInDialog(opener: string | RegExp, title: string, only?: keyof typeof WIDTHS) {
      await screens.button(opener).first().click();
      await stop(title, screens.element.getByRole('dialog', { name: title }), only);
      await page.keyboard.press('Escape');
    },
  };
}

export async function designStops(page: Page, stop: Stop) {
  const visitor = screensOn(page, stop);
  const { element, button, part, stopAt, stopInDialog } = visitor;
  await page.clock.install();
  await page.goto(await hostedDesign(8));
  await visitor.choose('Floor', 'Oak herringbone');
  await stop('A room with a rule change', button('Undo'));

  await button('Details: Floor').click();
  await stop('Details', button('Show more'));
  await button('Close').click();
  await button('Details: Oven').click();
  await button(/^Photos/)
    .first()
    .click();
  await stop("A product's photos", part('gallery'), 'desktop');
  await page.keyboard.press('Escape');
  await button('Close').click();

  for (let piece = 0; piece < 2; piece++) await button(/^One more: Extra sockets/).click();
  await button('Place on the plan').click();
  await part('plan-area').waitFor();
  await button('Place pin 1').click();
  await stop('The plan with pins', part('pin'));
  await page.keyboard.press('Escape');
  await stopInDialog('View layout', 'Layout');
  await stopInDialog('Enlarge the picture', 'Kitchen and living room');
  await stopInDialog('Share', 'Share');

  for (const width of ['phone', 'desktop'] as const) {
    await page.setViewportSize(WIDTHS[width]);
    if (width === 'phone') await stopInDialog('Menu', 'Menu', width);
    else await button('Log in').waitFor();
    await button(/^Package:/).click();
    await stop('The list of packages', element.getByText('Your own choices'), width);
    await page.keyboard.press('Escape');
  }

  await button(/^Next: /).click();
  await stopAt('You have unsaved changes');
  await button('Continue without saving').click();
  await page.clock.fastForward('10:00');
  await stopAt('This apartment is still available');
  await button('Maybe later').click();

  await visitor.goTo('Summary');
  await stop('Summary', part('pinned-plan'));
  await stopInDialog('Compare with another design', 'Compare');
  await button('Set a budget').click();
  await element.getByRole('textbox').fill('1000');
  await stopAt('Your budget');
  await button('Set the budget').click();
  await stop('The dearest upgrades', part('upgrades'));
  await stopInDialog('Terms and conditions', 'Terms and conditions');
  await stopInDialog('Save as', 'Save your design');

  await visitor.goTo('Bathroom');
  await button('Filter').click();
  await part('filter').getByLabel('Manufacturer').selectOption({ index: 1 });
  await stop('A narrowed group', button('Show all'));

  await page.goto(`${await hostedDesign(8, '/nordic/summary')}&downloadPDF=true`);
  await stop('The summary alone', part('summary'));
}

export async function publicStops(page: Page, stop: Stop) {
  const { element, button, field, part, stopAt } = screensOn(page, stop);
  for (const [address, title] of [
    [`${SERVER}/en`, 'Choose your project'],
    [hosted(''), 'Choose your apartment'],
    [hosted('/404'), 'Page not found'],
    [hosted('/custom/summary'), 'This link is damaged'],
    [hosted('/debug'), 'Something went wrong'],
    [hosted('/terms-and-conditions'), 'Terms and conditions'],
    [hosted('/auth'), 'Log in'],
    [hosted('/auth/forgot-password'), 'Forgot your password?'],
    [hosted('/email/verify/1/spent'), 'The email could not be verified'],
    [hosted('/deleted-account'), 'Your account has been deleted'],
    [hosted('/auth/register'), 'Register'],
  ]) {
    await page.goto(address);
    await stopAt(title);
  }
  await field('Email').fill('mari@');
  await button('Read the terms').click();
  await stop('The terms, to agree to', button('I agree'));
  await page.keyboard.press('Escape');
  await stop('A form with an error', element.locator('[aria-invalid=true]'));

  await page.goto(hosted('/kataloog'));
  await stop('The materials catalogue', part('material'));
  await part('material').filter({ hasText: 'Chrome' }).first().click();
  await stop('A material with photos', part('gallery'));
  await page.goto(hosted('/kataloog-kliendile'));
  await stop("The client's catalogue", part('material'));

  await page.goto(hosted('/info'));
  await stop('Help', part('help-topic'));

  await page.route('**/api/start?*', (route) => route.abort());
  // With no company, the language cannot be switched in place.
  await page.goto(hosted('').replace('/en', '/de'));
  await stop('A failed start', part('status'));
}
