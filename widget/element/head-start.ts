import type { StartReply } from '../../src/contract/start';
import { publicUrl, TIMEOUT_MS } from '../../src/designer/public-url';
import { startQueryOf } from '../../src/designer/routing/start-query';
import { PHONE_BELOW_PX } from '../theme/tokens';
import { placementOf, serverOf } from './attributes';
import { hasOurRoute } from './box';

/** On the element, because the loader and the element's script share no module. */
const EARLY_CALL = Symbol.for('home-designer.early-call');

type Waiting = HTMLElement & {
  route?: string;
  [EARLY_CALL]?: { url: string; reply: Promise<Response> };
};

/**
 * Asks for an element's texts and data while its script is still on the way. The first pictures
 * would slow the script down, so they follow it, and arrive while the room is being rendered.
 * It only guesses: the element asks again for whatever it needs otherwise.
 */
export function giveHeadStart(
  element: Waiting,
  texts: Record<string, string>,
  home: string,
  script: Promise<unknown>,
): void {
  const route = element.route ?? (hasOurRoute() ? location.hash.slice(1) : '');
  const [path = '', search] = route.split(/[?#]/);
  const [, language, packageCode] = path.split('/');

  const wish = language || element.closest<HTMLElement>('[lang]')?.lang.slice(0, 2) || 'en';
  if (texts[wish]) import(/* @vite-ignore */ home + texts[wish]).catch(() => undefined);

  const query = startQueryOf(new URLSearchParams(search), placementOf(element), !packageCode);
  const url = publicUrl(serverOf(element) ?? home, '/api/start', query);
  const reply = fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  element[EARLY_CALL] = { url, reply };
  Promise.all([reply.then((response) => response.clone().json()), script])
    .then(([{ data }]: [{ data: StartReply }, unknown]) => {
      // A longer path names a design or a page of its own.
      if (packageCode) return;
      const size = element.offsetWidth < PHONE_BELOW_PX ? 'phone' : 'desktop';
      for (const picture of data.openingPictures) new Image().src = picture[size];
    })
    .catch(() => undefined);
}

/** The loader's reply, if it asked for this address. Only the element's first call may have it. */
export function takeEarlyReply(element: Waiting, url: unknown): Promise<Response> | undefined {
  const early = element[EARLY_CALL];
  element[EARLY_CALL] = undefined;
  return early && early.url === url ? early.reply : undefined;
}
