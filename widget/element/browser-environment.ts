import type { Address, Environment } from '../../src/designer/environment';
import type { HomeDesignerEvents } from '../public-api';
import { serverOf } from './attributes';
import { browserStorage, oldHistory } from './browser-storage';
import { takeEarlyReply } from './head-start';

const DOWNLOAD_START_MS = 60_000;

export function browserEnvironment(
  element: HTMLElement,
  address: Address,

  closed: AbortSignal,
): Environment {
  return {
    serverOrigin: serverOf(element) ?? new URL(import.meta.url).origin,
    // Unlike `location.origin`, this is what requests carry, also from a sandboxed frame.
    pageOrigin: self.origin,
    address,
    fetch: (input, init) => takeEarlyReply(element, input) ?? fetch(input, init),
    storage: {
      ...browserStorage,
      listen: (onChange) =>
        addEventListener('storage', ({ key }) => key && onChange(key), { signal: closed }),
    },
    oldHistory: oldHistory(),
    pageLanguage: () =>
      element.parentElement?.closest('[lang]')?.getAttribute('lang') ??
      document.documentElement.lang,
    pageParameter: (name) => new URLSearchParams(location.search).get(name) ?? undefined,
    now: () => Date.now(),
    after(milliseconds, action) {
      const timer = setTimeout(() => {
        cancel();
        action();
      }, milliseconds);
      const cancel = (): void => {
        clearTimeout(timer);
        closed.removeEventListener('abort', cancel);
      };
      closed.addEventListener('abort', cancel);
      return cancel;
    },
    // The timer ends after the next frame. The action then has the frame after that to itself.
    afterPaint: (action) =>
      requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(action))),
    // Async, so that a page without a clipboard rejects like one that refuses it.
    copyText: async (text) => navigator.clipboard.writeText(text),
    saveJson(download, value) {
      const file = new Blob([JSON.stringify(value, null, 2)], { type: 'application/json' });
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download }).click();
      this.after(DOWNLOAD_START_MS, () => URL.revokeObjectURL(href));
    },
    leaveTo: (url) => location.assign(url),
    emit(name, detail) {
      const type = `hd-${name}` satisfies keyof HomeDesignerEvents;
      const options = { detail, bubbles: true, composed: true, cancelable: name === 'quote' };
      return element.dispatchEvent(new CustomEvent(type, options));
    },
  };
}
