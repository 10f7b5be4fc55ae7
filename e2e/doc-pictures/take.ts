// Takes the manual's pictures from the built demo, with its history. It shows today's dates.
import { cpSync, rmSync } from 'node:fs';
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { findChromium } from '../../tests/support/chromium.js';
import { ALL_BAKED, startProduct, temporaryFolder } from '../../tests/support/product';
import { buyerPictures, phonePictures } from './buyer';
import { DESKTOP, stockRoomsPicture } from './camera';
import { officePictures } from './office';

const DATA_DIR = temporaryFolder();
const { BAKED_FILES } = process.env;
if (BAKED_FILES)
  cpSync(`${BAKED_FILES}/pictures`, `${DATA_DIR}/files/pictures`, { recursive: true });
const demo = await startProduct(['demo'], { DATA_DIR }, /site +(\S+)\/\n.*page +(\S+)\/\?/);
const [, site, server] = demo.match;
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-lcd-text', '--font-render-hinting=none'],
});

async function newPage(options: BrowserContextOptions) {
  const page = await browser.newPage({ baseURL: server, reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(60_000);
  return page;
}

try {
  await demo.printed(/in place/);
  if (!BAKED_FILES) await demo.printed(ALL_BAKED);
  await stockRoomsPicture();
  await buyerPictures(await newPage(DESKTOP), site);
  await phonePictures(
    await newPage({
      viewport: { width: 390, height: 780 },
      isMobile: true,
      deviceScaleFactor: 1.5,
    }),
  );
  await officePictures(await newPage(DESKTOP));
} finally {
  await browser.close();
  await demo.stop();
  rmSync(DATA_DIR, { recursive: true });
}
