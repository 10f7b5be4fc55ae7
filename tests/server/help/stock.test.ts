import { readdirSync, statSync } from 'node:fs';
import { createFile, MP4BoxBuffer } from 'mp4box';
import { expect, test } from 'vitest';
import { readStockVideos, STOCK_FOLDER } from '../../../src/server/site/help/stock-videos';
import { checkVideo } from '../../../src/workbook/files/check-video';
import { readCaptions } from '../../../src/workbook/files/read-captions';

const { videos, files } = await readStockVideos();

test('the folder holds ten videos with their posters and captions, in at most 8 MB', () => {
  const sizes = readdirSync(STOCK_FOLDER).map((name) => statSync(`${STOCK_FOLDER}/${name}`).size);
  expect([videos.length, sizes.length]).toEqual([10, 60]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(8_000_000);
});

test.each(videos)('$topic on $device plays everywhere, in four languages', async (video) => {
  const bytes = files.get(video.video);
  await checkVideo(video.topic, bytes);
  const file = createFile();
  file.appendBuffer(MP4BoxBuffer.fromArrayBuffer(new Uint8Array(bytes).buffer, 0));
  const { duration, timescale, isProgressive } = file.getInfo();
  const seconds = duration / timescale;
  expect([seconds >= 15, seconds <= 35, isProgressive]).toEqual([true, true, true]);

  const steps = Object.entries(video.captions).map(([name, id]) =>
    readCaptions(name, files.get(id)),
  );
  const starts = steps.map((list) => list.map(({ start }) => start));
  expect(starts).toEqual(Array(4).fill(starts[0]));
  expect(starts[0].at(-1)).toBeLessThan(seconds - 2);
  expect(new Set(steps.flat().map(({ text }) => text)).size).toBe(4 * starts[0].length);
});
