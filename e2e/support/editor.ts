import { expect, type Page } from '@playwright/test';
import { officeOn } from './office';

/** The editor on a page, as an admin works it. */
export function editorOn(page: Page) {
  const office = officeOn(page);
  const { element } = office;
  const grid = element.getByRole('grid');
  const rowWith = (text: string) => grid.getByRole('row').filter({ hasText: text }).first();

  async function cell(rowText: string, header: string) {
    await rowWith(rowText).waitFor();
    const headers = await grid.getByRole('columnheader').allTextContents();
    return rowWith(rowText)
      .getByRole('gridcell')
      .nth(headers.findIndex((text) => text.startsWith(header)));
  }

  return {
    ...{ ...office, grid, rowWith, cell },
    expectSaved: (text: string) =>
      expect(element.getByRole('status').filter({ hasText: text })).toBeVisible(),
    async openTab(part: string, tab?: string) {
      await element
        .getByRole('navigation', { name: 'Parts of the project' })
        .getByRole('link', { name: part })
        .click();
      if (tab)
        await element
          .getByRole('navigation', { name: part, exact: true })
          .getByRole('link', { name: tab })
          .click();
    },
    /** At the cell that has the focus. */
    async paste(rows: string[][]) {
      const text = rows.map((row) => `${row.join('\t')}\r\n`).join('');
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+v');
    },
  };
}
