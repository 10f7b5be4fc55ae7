import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { readPdf } from '../../tests/support/pdf';
import { editorOn } from '../support/editor';
import { ADMIN } from '../support/packages';
import { keep, snap } from './camera';

export async function officePictures(page: Page) {
  const office = editorOn(page);
  const { element, button, panel } = office;
  await page.goto('/en/office?company=pohjakodu');
  await office.submitLogin(ADMIN.email, ADMIN.password);
  await office.select('Building').selectOption('B');
  await office.row('B-1').waitFor();
  await snap(page, 'board');
  await office.link('B-1').click();
  await panel('History').waitFor();
  await snap(page, 'apartment');
  await page.keyboard.press('Escape');

  await office.open('Requests');
  await element.getByRole('link').filter({ hasText: 'B-4' }).first().click();
  await office.part('offer-sums').waitFor();
  await snap(page, 'request');

  await office.open('Purchases');
  for (const [group, name] of [
    ['Stages', 'Tiles and surfaces'],
    ['Buildings', 'B'],
  ]) {
    await element
      .getByRole('group', { name: group })
      .getByRole('button', { name, exact: true })
      .click();
  }
  await element
    .getByText(/ more$/)
    .first()
    .waitFor();
  await snap(page, 'purchases');

  await office.open('Room cards');
  await office.select('Building').selectOption('B');
  await office.select('Floor').selectOption('1');
  await cardPicture((await office.download(button(/^Make \d+ cards/))).bytes);

  await office.open('To invoice');
  await button('Mark as invoiced').first().waitFor();
  await snap(page, 'invoices');
  await office.open('Insights');
  await panel('By stage').waitFor();
  await snap(page, 'insights');

  await office.open('Edit project');
  const choosing = page.waitForEvent('filechooser');
  await button('Bring a price list').click();
  await (await choosing).setFiles('tests/samples/own-files/Hinnakiri.xlsx');
  await office.dialog.getByRole('rowheader').first().waitFor();
  await snap(page, 'bring-table');
  await page.keyboard.press('Escape');

  await office.openTab('Finishes');
  await (await office.cell('FL-002', 'Price')).click();
  await page.keyboard.type('52,50\n');
  await office.expectSaved('1 change saved');
  await snap(page, 'editor');
  await button('Review and publish').click();
  await panel('Price differences').waitFor();
  await snap(page, 'preview');
}

/** The top of the first card, as a copier would give it. */
async function cardPicture(pdf: Buffer) {
  const [width, height] = [595, 560];
  const [first] = (await readPdf(pdf)).pages;
  const pixels = Buffer.from((await first.pixels({ x: 0, y: 0, width, height })).flat());
  const raw = { width: width * 2, height: height * 2, channels: 3 } as const;
  await keep('room-card', sharp(pixels, { raw }).greyscale());
}
