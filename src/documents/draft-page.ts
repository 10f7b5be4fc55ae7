import type { Catalogue } from '../domain/catalogue/catalogue';
import type { Locale } from '../domain/language';
import { say, wordings, writtenLanguage } from '../messages/wording';
import { htmlPage, markup } from './markup';
import { noticePage } from './notice-page';

const WORDS = wordings('page', {
  title: 'Draft of {project}',
  banner: 'Buyers will see this once it is published. Nothing can be saved or ordered here.',
  gone: { notice: 'This draft is no longer there', advice: 'It has been published or discarded.' },
  unfit: {
    notice: 'This draft cannot be shown yet',
    advice: 'The editor lists what is still missing. Mend that, and load this page again.',
  },
});

/** `api` is the path under which the server answers from the draft. */
export function draftPage(
  { project }: Catalogue,
  origin: string,
  api: string,
  locale: Locale | undefined,
): string {
  const title = say(WORDS.title, locale, { project: project.name });
  const head = markup`<link rel="icon" href="data:,">
<script src="${origin}/home-designer.js" async></script>`;
  const body = markup`<body style="display:flex;flex-direction:column;height:100dvh;margin:0">
<header style="padding:8px 16px;background:#fdf4e1;color:#1c1c1a;font:14px/1.4 system-ui,sans-serif;text-align:center"><h1 style="display:inline;font:inherit;font-weight:600">${title}.</h1> ${say(WORDS.banner, locale)}</header>
<main style="flex:1;min-height:0"><home-designer api="${origin}${api}" style="height:100%;min-height:0"></home-designer></main>
</body>`;
  return htmlPage(writtenLanguage(locale), title, body, head);
}

export function unfitDraftPage(reason: 'gone' | 'unfit', locale: Locale | undefined): string {
  const { notice, advice } = WORDS[reason];
  return noticePage(notice, advice, locale);
}
