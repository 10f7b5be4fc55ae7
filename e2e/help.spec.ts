import { expect, elementTag, SCRIPT, SERVER, SITE, test } from './support/fixtures';

const POLICY = `default-src 'none'; script-src ${SERVER}; connect-src ${SERVER}; img-src ${SERVER}; media-src ${SERVER}`;

test("on a company's site, a video loads only on play, with captions in the page's language", async ({
  page,
  designer,
  companyPage,
}) => {
  const { element, button, part } = designer;
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const media = () => asked.flatMap((url) => /\.(mp4|vtt)$/.exec(url)?.[1] ?? []);
  const tag = elementTag('building="A" apartment="12" lang="et"');
  await page.goto(await companyPage(SCRIPT + tag, { 'content-security-policy': POLICY }));
  await designer.choose('Põrand', 'Tamm, lai laud');
  const total = await part('total').innerText();

  await button('Abi').click();
  await expect(part('help-topic')).toHaveCount(5);
  await button('Jagamine').click();
  const topic = element.locator('#sharing');
  await expect(topic.getByRole('heading')).toBeFocused();
  await topic.getByRole('tab', { name: 'Telefonis' }).click();
  await expect(topic.getByRole('listitem')).toHaveCount(4);
  expect(media()).toEqual([]);

  const playing = () =>
    topic.locator('video').evaluate((video: HTMLVideoElement) => ({
      width: video.videoWidth,
      hasMoved: video.played.length > 0,
      caption: (video.textTracks[0]?.activeCues?.[0] as VTTCue)?.text,
    }));
  await button('Esita video: Jagamine').click();
  await expect.poll(playing).toEqual({
    width: 576,
    hasMoved: true,
    caption: expect.stringContaining('„Jaga“'),
  });
  const last = 'Lingi avaja näeb sinu valikuid, kuid mitte sinu andmeid.';
  await button(last).click();
  await expect.poll(playing).toMatchObject({ caption: last });
  await expect(button(last)).toHaveAttribute('aria-current', 'step');
  expect(new Set(media())).toEqual(new Set(['mp4', 'vtt']));
  expect(new Set(asked.map((url) => new URL(url).origin))).toEqual(new Set([SITE, SERVER]));

  await button('Tagasi üles').click();
  await expect(element.getByRole('heading', { name: 'Abi' })).toBeInViewport();
  await button('Tagasi kujunduse juurde').click();
  await designer.expectTotal(total);
});

test('the hosted page opens at a topic, and plays a video again after a failure', async ({
  page,
  designer,
}) => {
  await page.goto(`${SERVER}/en/info?company=pohjakodu&scrollTo=plan`);
  const topic = designer.element.locator('#plan');
  await expect(topic.getByRole('heading')).toBeInViewport();
  await expect(page).toHaveURL(`${SERVER}/en/info?company=pohjakodu`);

  await page.route('**/*.mp4', (route) => route.abort());
  await designer.button('Play the video: The layout plan').click();
  await expect(topic.getByRole('alert')).toContainText('could not be played');
  await page.unroute('**/*.mp4');
  await designer.button('Play the video: The layout plan').click();
  await expect(topic.locator('[aria-current=step]')).toContainText('View layout');
  await expect(topic.locator('track')).toHaveJSProperty('readyState', 2);
  await expect(topic.locator('video')).toHaveJSProperty('videoWidth', 1440);
});
