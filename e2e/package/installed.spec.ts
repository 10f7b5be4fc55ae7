import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { readPdf } from '../../tests/support/pdf';
import {
  ALL_BAKED,
  runProduct,
  startProduct,
  temporaryFolder,
  type Installation,
} from '../../tests/support/product';
import { Draft } from '../../tests/workbook/fixtures/draft';
import { PLANS } from '../../tests/workbook/fixtures/pdf';
import { designerOn } from '../support/designer';
import { packagesOn } from '../support/packages';
import { commitTo, pack, run } from './npm';

const SOURCES = {
  'a git URL': commitTo,
  'npm pack': async (folder: string) => (await pack(folder)).file,
};

for (const [source, make] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it runs the demo and a project of one's own`, async ({
    page,
  }) => {
    const cwd = temporaryFolder({ 'package.json': '{}' });
    try {
      await run(cwd, 'npm', 'install', await make(cwd));
      expect(await run(cwd, 'npx', '--offline', 'home-designer', '--help')).toContain('demo');
      const { BAKED_FILES } = process.env;
      if (BAKED_FILES) cpSync(BAKED_FILES, join(cwd, 'demo/files'), { recursive: true });
      const installation = { command: join(cwd, 'node_modules/.bin/home-designer'), cwd };
      await test.step('init, import and serve', () => runOwnProject(page, installation));
      await test.step('PDF and HEIC', () => checkOwnFiles(installation));
      await test.step('demo', () => runDemo(page, installation));
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });
}

async function runOwnProject(page: Page, installation: Installation) {
  const settings = { DATA_DIR: 'own' };
  for (const args of [
    ['init', 'my-project'],
    ['import', 'my-project/project.xlsx'],
  ]) {
    const { code, stderr } = await runProduct(args, settings, installation);
    expect(code, stderr).toBe(0);
  }
  const server = await startProduct(['serve'], settings, /listening at (\S+)\n/, installation);
  try {
    const designer = designerOn(page);
    await page.goto(server.match[1]);
    await page.getByRole('link', { name: 'Example House' }).click();
    await designer.element.getByLabel('Apartment', { exact: true }).selectOption('2');
    await designer.button('Start designing').click();
    await designer.choose('Floor', 'Oak parquet');
    await designer.expectTotal('1 738,85 €');
    await designer.settledPicture();
    await designer.button('Help').click();
    await designer.button('Play the video: Getting started').click();
    await expect(designer.part('video').first()).toHaveJSProperty('videoWidth', 1440);
  } finally {
    await server.stop();
  }
}

/** Their decoders are WebAssembly that is found beside the package, and run from a file of its own. */
async function checkOwnFiles(installation: Installation) {
  const draft = new Draft().set('layouts', 2, { plan: 'a.pdf#page=2', kitchen_plan: 'b.heic' });
  const heic = readFileSync('tests/workbook/fixtures/heic/turned.heic');
  const folder = temporaryFolder({ ...draft.csvFiles(), 'a.pdf': PLANS, 'b.heic': heic });
  const { code, stderr } = await runProduct(['check', folder], {}, installation);
  rmSync(folder, { recursive: true });
  expect(code, stderr).toBe(0);
}

async function runDemo(page: Page, installation: Installation) {
  const printed = /site +(\S+)\n.*Buyer of A-1 +(\S+) +(\S+)\n/s;
  const demo = await startProduct(['demo'], { DATA_DIR: 'demo' }, printed, installation);
  try {
    // A PDF that is asked for earlier is answered with "try again later".
    if (!process.env.BAKED_FILES) await demo.printed(ALL_BAKED);
    const [, site, email, password] = demo.match;
    const buyer = packagesOn(page);
    await page.goto(`${site}design.html?building=A&apartment=1&lang=en`);
    await buyer.fromBar('Log in');
    await buyer.submitLogin(email, password);
    await buyer.goTo('Bedroom');
    await buyer.choose('Floor', 'Oak, wide plank');
    await buyer.expectDesign();
    await buyer.settledPicture();

    await buyer.goTo('Summary');
    await buyer.button('Save as').click();
    await buyer.nameAndSave('Oak');
    await expect(page).toHaveURL(/#\/en\/\d+\/summary\?/);
    const { bytes } = await buyer.download(buyer.button('Download PDF'));
    expect((await readPdf(bytes)).text).toContain('301,58 €');
    await buyer.button('Confirm choices').click();
    await buyer.takeAllStages();
    await buyer.inDialog('Confirm with obligation to pay').click();
    await expect(buyer.card('Oak')).toContainText('Confirmed on');
  } finally {
    await demo.stop();
  }
}
