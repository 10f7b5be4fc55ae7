import { setupI18n, type I18n, type Messages as Texts } from '@lingui/core';
import { atom, type ReadableAtom } from 'nanostores';
import type { Designer } from '../../src/designer/designer';
import { retrying } from '../../src/designer/retrying';
import type { Locale } from '../../src/domain/language';

export interface Catalogue {
  messages: Texts;
}

/** One part of the interface: the downloads of its folder's catalogues, such as `./et.po`. */
export type Catalogues = Record<string, () => Promise<Catalogue>>;

export function loadCatalogue(part: Catalogues, locale: Locale): Promise<Catalogue> {
  return (part[`./${locale}.po`] as Catalogues[string])();
}

const DESIGNER = import.meta.glob<Catalogue>('./*.po', { base: '../messages' });

export interface Messages {
  i18n: I18n;
  /** Stays `ready` while another language loads, since the last one can still be shown. */
  $status: ReadableAtom<'loading' | 'ready' | 'failed'>;
  /** Adds a lazy screen's texts, which the first room should not pay for. */
  add: (catalogues: Catalogues) => Promise<void>;
  stop: () => void;
}

/** Keeps one element's interface texts in the designer's language. */
export function createMessages({ $state, router, toasts }: Designer): Messages {
  const i18n = setupI18n();
  const $status = atom<'loading' | 'ready' | 'failed'>('loading');

  const parts = new Set([DESIGNER]);

  async function activate(): Promise<void> {
    const { locale } = $state.get();
    const loaded = await Promise.all(
      [...parts].map((part) => retrying(() => loadCatalogue(part, locale))),
    );
    for (const { messages } of loaded) i18n.load(locale, messages);
    if (locale !== $state.get().locale) return;
    i18n.activate(locale);
    $status.set('ready');
  }

  const stop = $state.subscribe(({ locale }, before) => {
    if (locale === before?.locale) return;
    activate().catch(() => {
      if ($status.get() !== 'ready') return $status.set('failed');
      if (locale !== $state.get().locale || locale === i18n.locale) return;
      // The menu then shows the language that is on screen, and choosing again is the retry.
      toasts.show('error', 'offline');
      router.switchLanguage(i18n.locale as Locale);
    });
  });

  return {
    i18n,
    $status,
    stop,
    add(catalogues) {
      parts.add(catalogues);
      return activate();
    },
  };
}
