import { textIn, type Locale, type Text } from '../../domain/language';
import { htmlPage, markup, type Markup } from '../markup';
import { localTime } from '../pdf/figures';
import { placeOf } from '../pdf/names';
import type { CardRevision } from './room-card';
import { cardWordsIn, revisionText } from './wording';

/** All that anyone who scans a card may see. */
export interface CardCheck {
  project: { name: string; timezone: string };
  apartment: { building: string; number: string };
  stage?: Text;
  isCurrent: boolean;
  printed?: CardRevision;
  current?: CardRevision;
  at: string;
}

/** It loads nothing else, since a building site's signal is poor. */
export function cardPage(check: CardCheck | undefined, locale: Locale): string {
  const words = cardWordsIn(locale);
  const verdict = check?.isCurrent ? 'current' : 'outdated';
  const heading = words(check ? verdict : 'unknown');
  const [ground, sign] = check?.isCurrent ? ['#1e6b45', '✓'] : ['#b3261e', '✕'];
  const body = markup`<body style="margin:0;background:#f4f4f2;color:#1c1c1a;font:17px/1.5 system-ui,sans-serif">
<main style="max-width:480px;margin:0 auto;padding:16px;overflow-wrap:anywhere">
<div style="padding:32px 24px;border-radius:12px;background:${ground};color:#fff">
<p aria-hidden="true" style="margin:0 0 12px;font-size:56px;line-height:1">${sign}</p>
<h1 style="margin:0 0 8px;font-size:28px;line-height:1.2">${heading}</h1>
<p style="margin:0">${words(`${verdict}Advice`)}</p>
</div>
${check && factsOf(check, locale)}</main>
</body>`;
  return htmlPage(locale, heading, body);
}

function factsOf(check: CardCheck, locale: Locale): Markup {
  const words = cardWordsIn(locale);
  const { stage, printed, current, at, project } = check;
  const facts = [[words('thisCard'), revisionText(printed, words)]];
  if (JSON.stringify(current) !== JSON.stringify(printed)) {
    facts.push([words('currentCard'), revisionText(current, words)]);
  }
  const listed = facts.map(
    ([name, value]) =>
      markup`<dt style="margin-top:12px;color:#5c5c58">${name}</dt><dd style="margin:0;font-weight:600">${value}</dd>`,
  );
  return markup`<div style="padding:24px">
<h2 style="margin:0;font-size:20px;line-height:1.3">${placeOf(check, locale)}</h2>
<p style="margin:0">${stage ? textIn(stage, locale) : words('allStages')}</p>
<dl style="margin:0 0 24px">${listed}</dl>
<p style="margin:0;color:#5c5c58;font-size:15px">${words('checkedAt', localTime(at, project.timezone))}</p>
</div>
`;
}
