import type { Company } from './company';

type Label = Record<string, string> & { en: string };

/** Written in by the build. */
declare const IMPRINT_TEXT: Label;
declare const PRIVACY_TEXT: Label;

const LABELS = { imprint_url: IMPRINT_TEXT, privacy_url: PRIVACY_TEXT };

/** Under every screen, in the page's language. A company's own site has a footer of its own. */
export function showLegalLinks(company: Company | null): void {
  const names = (['imprint_url', 'privacy_url'] as const).filter((name) => company?.[name]);
  if (names.length === 0) return;
  const footer = document.body.appendChild(document.createElement('footer'));
  const page = document.documentElement;
  for (const name of names) {
    const link = Object.assign(document.createElement('a'), {
      href: company?.[name],
      target: '_blank',
      rel: 'noreferrer',
    });
    const relabel = (): void => link.replaceChildren(LABELS[name][page.lang] ?? LABELS[name].en);
    new MutationObserver(relabel).observe(page, { attributeFilter: ['lang'] });
    relabel();
    footer.append(link);
  }
}
