// The script that sites embed. It is built with no static import and no `import.meta`, so that
// it runs both as a classic script and as a module.
import { BOX_STYLES, isNear, observeNearing } from './element/box';
import { giveHeadStart } from './element/head-start';

/** Written in by the server on every request. */
declare const SERVER_ORIGIN: string;
/** Written in by the build. */
declare const ELEMENT_PATH: string;
declare const IMPORTED_PATHS: string[];
declare const TEXT_PATHS: Record<string, string>;
declare const RETRY_TEXT: Record<string, string> & { en: string };

const elements = document.getElementsByTagName('home-designer');
const seen = new WeakSet<Element>();
const box = new CSSStyleSheet();
const nearing = observeNearing(load);
const additions = new MutationObserver(look);
// Left to the element's script, what it imports would take a round trip of its own.
const download = (): Promise<unknown> =>
  Promise.all(
    [ELEMENT_PATH, ...IMPORTED_PATHS].map(
      (path) => import(/* @vite-ignore */ SERVER_ORIGIN + path),
    ),
  );

function look(): void {
  for (const element of elements) {
    if (seen.has(element)) continue;
    seen.add(element);
    if (!element.shadowRoot) element.attachShadow({ mode: 'open' }).adoptedStyleSheets = [box];
    if (isNear(element)) load(element);
    else nearing.observe(element);
  }
  // An element in another's shadow root cannot be seen from here.
  if (!elements[0] && document.readyState === 'complete') load();
}

function load(near?: Element): void {
  nearing.disconnect();
  const script = download();
  script.then(() => additions.disconnect(), offerRetry);
  if (near && !customElements.get('home-designer')) {
    giveHeadStart(near as HTMLElement, TEXT_PATHS, SERVER_ORIGIN, script);
  }
}

function offerRetry(error: unknown): void {
  // Another copy of the loader has succeeded.
  if (customElements.get('home-designer')) return;
  console.error(`<home-designer> could not be loaded from ${SERVER_ORIGIN}.`, error);
  const retry = RETRY_TEXT;
  for (const element of elements) {
    const button = document.createElement('button');
    const language = element.closest<HTMLElement>('[lang]')?.lang.slice(0, 2);
    button.textContent = retry[language ?? ''] ?? retry.en;
    button.style.cssText = 'display:block;margin:auto;padding:12px;font:inherit';
    // Some browsers remember a failed import for as long as the page is open.
    button.onclick = () => download().catch(() => location.reload());
    element.shadowRoot?.replaceChildren(button);
  }
}

box.replaceSync(BOX_STYLES);
additions.observe(document, { childList: true, subtree: true });
addEventListener('load', look, { once: true });
look();
