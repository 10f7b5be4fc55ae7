import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Device, HelpTopic } from '../../src/domain/catalogue/help';
import { LOCALES, type Locale } from '../../src/domain/language';
import { stockPath } from '../../src/server/site/help/stock-videos';
import { createActor } from './actor';
import { FORMATS, type Format } from './formats';
import { startReel } from './reel';
import type { FilmSet } from './set';
import { controlsOn, type Story } from './story';

/** In the language that needs the most of them. */
const LETTERS_READ_PER_SECOND = 14;
const SECONDS_BEFORE_ACTING = 0.9;
const LAST_SECONDS = 1;

interface Cue {
  start: number;
  end: number;
  caption: Record<Locale, string>;
}

/** Writes one video with its poster and captions, and gives its length in seconds. */
export async function film(
  set: FilmSet,
  story: Story,
  place: { topic: HelpTopic; device: Device },
) {
  const format = FORMATS[place.device];
  const reel = startReel(format, stockPath(place, 'mp4'));
  const cast = { ...createActor(set, reel, format), ...controlsOn(set.page) };
  await story.prepare(cast);
  await reel.cutTo(await set.stillShot());

  const cues: Cue[] = [];
  for (const { caption, act, isPoster } of story.steps) {
    const start = reel.seconds();
    await cast.waitUntil(start + SECONDS_BEFORE_ACTING);
    await act(cast);
    const letters = Math.max(...Object.values(caption).map(({ length }) => length));
    await cast.waitUntil(start + letters / LETTERS_READ_PER_SECOND);
    cues.push({ start, end: reel.seconds(), caption });
    if (isPoster) await writeFile(stockPath(place, 'webp'), await posterOf(set, format));
  }
  await cast.waitUntil(reel.seconds() + LAST_SECONDS);
  await reel.finish();
  for (const locale of LOCALES.filter((one) => cues[0]?.caption[one])) {
    await writeFile(stockPath(place, `${locale}.vtt`), webVtt(cues, locale));
  }
  return reel.seconds();
}

/** The window grows into the captions' band for it, so that the poster has the video's shape. */
async function posterOf(set: FilmSet, { width, height, captionBand }: Format) {
  await set.page.setViewportSize({ width, height: height + captionBand });
  const shot = await set.stillShot();
  await set.page.setViewportSize({ width, height });
  await set.stillShot();
  return sharp(shot).webp({ quality: 72, effort: 6 }).toBuffer();
}

function webVtt(cues: Cue[], locale: Locale) {
  const time = (seconds: number) =>
    new Date(Math.round(seconds * 1000)).toISOString().slice(14, 23);
  const blocks = cues.map(
    ({ start, end, caption }) =>
      `${time(start)} --> ${time(end)} line:2% size:96%\n${caption[locale]}`,
  );
  return `${['WEBVTT', ...blocks].join('\n\n')}\n`;
}
