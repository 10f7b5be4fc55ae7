import type { Company } from '../domain/catalogue/catalogue';
import { LOCALES, type Locale } from '../domain/language';
import { say, wordings } from '../messages/wording';
import { htmlPage, markup, Markup } from './markup';

/** A page, with the inline sources that its security policy has to name. */
export interface InlinePage {
  html: string;
  style: string;
  script?: string;
}

interface PreviewFacts {
  title: string;
  locale: Locale;
  company: Company;
  apartment: string;
  /** The page's own. */
  address: string;
  designUrl: string;
  picture?: { url: string; size?: { width: number; height: number } };
}

const WORDS = wordings('page', {
  description: 'See the finishes chosen for {apartment}, and try out your own.',
  open: 'Open the design',
  gone: 'This link is incomplete, or its design is no longer available.',
});

const STYLE = `
body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #f5f5f3; color: #1c1f1e; font: 16px/1.5 system-ui, sans-serif }
main { box-sizing: border-box; width: min(640px, 100%); padding: 24px }
img { display: block; width: 100%; margin-bottom: 24px; border-radius: 12px }
h1 { margin: 0; font-size: 22px; line-height: 1.25 }
p { margin: 8px 0 24px; color: #5f6563 }
a { display: inline-block; padding: 12px 20px; border-radius: 8px; background: #1c1f1e; color: #fff; text-decoration: none }
`;

/** A script and not a refresh, which some crawlers follow as they would a redirect. */
const FORWARD = "location.replace(document.querySelector('link[rel=next]').href)";

/** What a crawler reads of a short link. People are forwarded before it is drawn. */
export function previewPage(facts: PreviewFacts): InlinePage {
  const { title, locale, apartment, designUrl, picture } = facts;
  const description = say(WORDS.description, locale, { apartment });
  const head = markup`${previewTags(facts, description)}
<link rel="next" href="${designUrl}">
<script>${new Markup(FORWARD)}</script>`;
  const body = markup`${picture && markup`<img src="${picture.url}" alt="">`}
<h1>${title}</h1>
<p>${description}</p>
<a href="${designUrl}">${say(WORDS.open, locale)}</a>`;
  return { ...page(locale, title, body, head), script: FORWARD };
}

/** Nothing says whose link it was, so it speaks every language. */
export function gonePage(): InlinePage {
  const heading = say(WORDS.gone, 'en');
  const others = LOCALES.filter((locale) => locale !== 'en').map(
    (locale) => markup`<p lang="${locale}">${say(WORDS.gone, locale)}</p>`,
  );
  return page('en', heading, markup`<h1>${heading}</h1>${others}`);
}

function previewTags(facts: PreviewFacts, description: string): Markup[] {
  const { title, locale, company, address, picture } = facts;
  const tags = {
    description,
    'og:type': 'website',
    'og:url': address,
    'og:site_name': company.name,
    'og:locale': openGraphLocale(locale),
    'og:title': title,
    'og:description': description,
    'og:image': picture?.url,
    'og:image:type': picture && 'image/jpeg',
    'og:image:width': picture?.size?.width,
    'og:image:height': picture?.size?.height,
    'og:image:alt': picture && title,
    'twitter:card': picture ? 'summary_large_image' : 'summary',
    'twitter:title': title,
    'twitter:description': description,
    'twitter:image': picture?.url,
  };
  return Object.entries(tags).flatMap(([name, content]) => {
    const attribute = name.startsWith('og:') ? 'property' : 'name';
    return content ? markup`<meta ${attribute}="${name}" content="${String(content)}">\n` : [];
  });
}

function page(language: Locale, title: string, main: Markup, ownHead?: Markup): InlinePage {
  const head = markup`<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
${ownHead}
<style>${new Markup(STYLE)}</style>`;
  const body = markup`<body><main>${main}</main></body>`;
  return { html: htmlPage(language, title, body, head), style: STYLE };
}

/** Open Graph wants a country too, and our English is British. */
function openGraphLocale(locale: Locale): string {
  return `${locale}_${locale === 'en' ? 'GB' : new Intl.Locale(locale).maximize().region}`;
}
