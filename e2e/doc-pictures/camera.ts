import { expect, type Page } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import { STOCK_SCENES } from '../../src/scenes/format/stock';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };

const GAP = 24;

export async function keep(name: string, picture: Sharp) {
  await picture.webp({ quality: 80 }).toFile(`docs/images/${name}.webp`);
  console.log(name);
}

/** Once the pictures in view have come, and the toasts have gone. */
export async function stillShot(page: Page) {
  const patient = expect.configure({ timeout: 60_000 });
  await page.mouse.move(0, 0);
  await patient(page.locator('[part=toast], [role=progressbar]:not([aria-valuenow])')).toHaveCount(
    0,
  );
  await patient
    .poll(() =>
      page
        .locator('img')
        .evaluateAll((images: HTMLImageElement[]) =>
          images.every((image) => image.complete || image.loading === 'lazy'),
        ),
    )
    .toBe(true);
  for (let last: Buffer | undefined; ;) {
    const shot = await page.screenshot({ animations: 'disabled' });
    if (last?.equals(shot)) return shot;
    last = shot;
  }
}

export async function snap(page: Page, name: string) {
  await keep(name, sharp(await stillShot(page)));
}

/** Pictures of one size, in rows. */
export async function sideBySide(pictures: (Buffer | string)[], across: number) {
  const { width, height } = await sharp(pictures[0]).metadata();
  const rows = Math.ceil(pictures.length / across);
  const size = { width: across * (width + GAP) + GAP, height: rows * (height + GAP) + GAP };
  return sharp({ create: { ...size, channels: 3, background: '#e9e6df' } }).composite(
    pictures.map((input, at) => ({
      input,
      left: GAP + (at % across) * (width + GAP),
      top: GAP + Math.floor(at / across) * (height + GAP),
    })),
  );
}

export async function stockRoomsPicture() {
  const rooms = STOCK_SCENES.map((room) => `widget/screens/editor/form/rooms/${room}.webp`);
  await keep('stock-rooms', await sideBySide(rooms, 4));
}
