import { stageNames } from '../order-words';
import { fullWidth, label } from './elements';
import { localTime } from './figures';
import { withoutLabel } from './names';
import type { Paper } from './paper';
import { single } from './pictures';
import { statusOf, tellsOfRevisions } from './status';
import { COLORS, PAGE, STYLES, TEXT_WIDTH, type Style } from './styles';
import { gap } from './typeset';

const TOP = 40;
const LOGO = { width: 170, height: 34 };
const BADGE = { height: 20, padding: 10 };
const GUTTER = 12;

const INTROS = {
  confirmation: undefined,
  'close-out': 'closeOutIntro',
  change: 'changeIntro',
  resale: 'resaleIntro',
} as const;

export function drawTitleBlock(paper: Paper): void {
  const { flow, sheet, words, order, handOver } = paper;
  drawLogo(paper);
  drawBadge(paper);
  flow.y = TOP + LOGO.height + 20;
  flow.row(
    [fullWidth(paper, words(handOver ? 'handOverTitle' : 'title'), STYLES.title)],
    0,
    (page, y) => {
      if (!order) return;
      const number = words('orderNumber', { number: order.id });
      const style = { ...STYLES.strong, size: 11, leading: STYLES.title.leading + 8 };
      page.text({ ...fullWidth(paper, number, style), align: 'right' }, y);
    },
  );
  const place = [sheet.project.name, sheet.project.address].filter(Boolean).join(' · ');
  flow.row([fullWidth(paper, place, STYLES.lead)]);
  flow.y += 12;
  flow.page.fill(
    { x: PAGE.left, y: flow.y, width: TEXT_WIDTH, height: 1.5 },
    sheet.company.primaryColor,
  );
  flow.y += 9;
  drawFacts(paper);
  flow.y += 7;
  flow.page.rule(flow.y);
  if (!handOver) return drawIntro(paper);
  flow.y += 14;
  flow.row([fullWidth(paper, words('handOverIntro'), STYLES.body)]);
}

/** Which of the order's papers this is. */
function drawIntro(paper: Paper): void {
  const { flow, sheet, words, locale, order, revision, revisions } = paper;
  const stages = revision && stageNames(revision, locale);
  const title = revision
    ? words('revisionTitle', { number: revision.number, kind: words(revision.kind) })
    : words('standingTitle');
  const intro = revision ? INTROS[revision.kind] : order?.isVoid ? 'voidIntro' : 'standingIntro';
  const lines: [string | false | undefined, Style][] = tellsOfRevisions(paper)
    ? [
        [title, STYLES.heading],
        [stages && words('stages', { stages }), STYLES.strong],
        [revision?.reason && words('reason', { reason: revision.reason }), STYLES.strong],
        [intro && words(intro), STYLES.body],
        [sheet.rooms.length === 0 && words('noExtras'), STYLES.body],
        [order?.hasOpenStages && words('openStages'), STYLES.body],
      ]
    : [];
  if (revision?.wasReserved ?? revisions?.some(({ wasReserved }) => wasReserved)) {
    lines.push([words('wasReserved'), { ...STYLES.strong, color: COLORS.special }]);
  }
  for (const [index, [text, style]] of lines.entries()) {
    if (!text) continue;
    flow.y += index === 0 ? 14 : 3;
    flow.row([fullWidth(paper, text, style)]);
  }
}

function drawLogo({ flow, sheet, type, imageOf }: Paper): void {
  const logo = imageOf(single('logo', sheet.company.logo));
  if (logo) {
    const size = logo.scaleToFit(LOGO.width, LOGO.height);
    flow.page.image(logo, { x: PAGE.left, y: TOP + (LOGO.height - size.height) / 2, ...size });
    return;
  }
  const width = TEXT_WIDTH * 0.75;
  const name = type.shorten(sheet.company.name, { ...STYLES.heading, leading: LOGO.height }, width);
  flow.page.text({ x: PAGE.left, width, lines: [name] }, TOP);
}

function drawBadge(paper: Paper): void {
  const { flow, type } = paper;
  const { text, color } = statusOf(paper);
  const style = { ...STYLES.strong, leading: BADGE.height, color: COLORS.paper };
  const width = type.widthOf(text, style) + 2 * BADGE.padding;
  const y = TOP + (LOGO.height - BADGE.height) / 2;
  const box = { x: PAGE.right - width, y, width, height: BADGE.height };
  flow.page.fill(box, color);
  flow.page.text({ ...box, lines: [{ text, style }], align: 'center' }, y);
}

function drawFacts(paper: Paper): void {
  const { flow, sheet, type, words, text } = paper;
  const isLater = paper.revision !== undefined && paper.revision.kind !== 'confirmation';
  const facts = [
    {
      name: words('building'),
      value: withoutLabel(words('building'), sheet.apartment.building),
      share: 0.14,
    },
    {
      name: words('apartment'),
      value: withoutLabel(words('apartment'), sheet.apartment.number),
      share: 0.14,
    },
    { name: words('layout'), value: text(sheet.layout.name), share: 0.26 },
    { name: words('package'), value: text(sheet.packageName), share: 0.28 },
    {
      name: words((paper.revisions ?? paper.handOver ?? isLater) ? 'asOf' : 'offerDate'),
      value: localTime(paper.at, paper.timezone).date,
      share: 0.18,
    },
  ];
  const style = { ...STYLES.strong, size: 11, leading: 14 };
  let next = PAGE.left;
  flow.row(
    facts.map(({ name, value, share }) => {
      const x = next;
      const width = TEXT_WIDTH * share - GUTTER;
      next += TEXT_WIDTH * share;
      const lines = [...label(paper, name, width), gap(1), ...type.wrap(value, style, width)];
      return { x, width, lines };
    }),
  );
}
