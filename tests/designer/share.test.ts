import { expect, test } from 'vitest';
import { formatSharedRoute } from '../../src/designer/routing/format-route';
import { createSharing, pinterestLink } from '../../src/designer/share/shared-link';
import { SERVER } from '../support/server';
import { useKalda } from './open-designer';

const kalda = useKalda();

async function openSharing() {
  const designer = await kalda.open('/en/nordic/hall?selected_user=5&name=Mari');
  const sharing = (await designer.loadAccount()).part(createSharing);
  const route = formatSharedRoute(designer.state());
  return { designer, long: SERVER + route, share: () => sharing.share(route) };
}

test('copying waits for the short link, which leads to the same design', async () => {
  const { designer, long, share } = await openSharing();
  const link = share();
  expect(await link.copy()).toBe(true);
  const preview = await link.ready;
  expect(designer.world.clipboard).toBe(preview.url);
  expect(preview.title).toBe('Hall · Kalda kvartal A-1 · Põhjakodu Arendus');
  expect(new URL(pinterestLink(preview)).searchParams.get('media')).toBe(preview.image);

  const { text } = await kalda.server.get(new URL(preview.url).pathname);
  expect(text).toContain(`href="${long.replaceAll('&', '&amp;')}"`);
});

test('if shortening fails, the long link is used and nothing is said', async () => {
  const { designer, long, share } = await openSharing();
  designer.world.isOffline = true;
  await share().copy();
  expect([designer.world.clipboard, designer.toasts.$toasts.get()]).toEqual([long, []]);
});

test('if shortening takes too long, the long link is used and stays', async () => {
  const { designer, long, share } = await openSharing();
  const link = share();
  for (const fire of designer.world.timers.keys()) fire();
  await share().ready;
  expect(link.$preview.get()?.url).toBe(long);
});

test('a refused clipboard is no success', async () => {
  const { designer, share } = await openSharing();
  designer.world.clipboard = new Error('Not allowed');
  expect(await share().copy()).toBe(false);
});
