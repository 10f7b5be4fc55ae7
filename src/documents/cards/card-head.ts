import { encode } from 'uqr';
import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import { formatDate } from '../../domain/dates';
import { PAGE, STYLES, TEXT_WIDTH, type Style } from '../pdf/styles';
import { gap, heightOf } from '../pdf/typeset';
import { BLACK, drawMark, MARK_WIDTH, type CardPaper } from './card-paper';
import { revisionText } from './wording';

const TOP = 36;
const FOOT_Y = PAGE.height - 38;
/** With its quiet zone, which reaches into the page's margin. */
const QR = { side: 96, quiet: 9 };
const REVISION_WIDTH = 128;
const GUTTER = 10;
const PLACE: Style = { ...STYLES.title, size: 36, leading: 42 };

export const CONTENT_END = FOOT_Y - 10;

/** Large enough to be read on a door, from the corridor. */
export function drawHead(paper: CardPaper): void {
  const { card, flow, type, words, common, text } = paper;
  const { revision, orderId, floor, layout } = card;
  const qrX = PAGE.right + QR.quiet - QR.side;
  const { data } = encode(card.url, { border: 4, ecc: 'M' });
  flow.page.squares(data, { x: qrX, y: TOP - QR.quiet, width: QR.side, height: QR.side });

  const side = (content: string | undefined, style: Style): ReturnType<typeof type.wrap> =>
    type.wrap(content ?? '', style, REVISION_WIDTH);
  const facts = [
    ...side(words(revision ? 'revision' : 'noRevision', { ...revision }), STYLES.heading),
    ...side(revision && formatDate(revision.date), { ...STYLES.strong, size: 12, leading: 16 }),
    ...side(revision && orderId ? common('orderNumber', { number: orderId }) : '', STYLES.detail),
    gap(6),
    ...side(words('scan'), STYLES.detail),
  ];

  const width = qrX - REVISION_WIDTH - GUTTER - PAGE.left;
  const label = apartmentLabel(card);
  const fits = type.widthOf(label, PLACE) <= width;
  const where = [floor && words('floor', { floor }), text(layout.name) || layout.code];
  const place = [
    ...type.wrap(`${words('title')} · ${paper.project}`, STYLES.strong, width),
    ...(fits
      ? type.wrap(label, PLACE, width)
      : type.wrap(
          `${card.building}\n${card.number}`,
          { ...STYLES.title, size: 20, leading: 24 },
          width,
        )),
    ...type.wrap(stageText(paper), { ...STYLES.strong, size: 13, leading: 16 }, width),
    ...type.wrap(where.filter(Boolean).join(' · '), STYLES.body, width),
  ];
  flow.y = TOP;
  flow.row(
    [
      { x: PAGE.left, width, lines: place },
      { x: qrX - REVISION_WIDTH, width: REVISION_WIDTH, lines: facts, align: 'right' },
    ],
    QR.side - QR.quiet,
  );
  flow.y += 4;
  flow.page.fill({ x: PAGE.left, y: flow.y, width: TEXT_WIDTH, height: 1.5 }, BLACK);
  flow.y += 7;
  drawKey(paper);
  drawWarning(paper);
}

function stageText({ stage, text, words }: CardPaper): string {
  return stage ? text(stage) : words('allStages');
}

/** Only the marks that this card has. */
function drawKey({ card, flow, type, words }: CardPaper): void {
  const lines = card.rooms.flatMap((room) => room.lines);
  const entries = [
    lines.some(({ standard }) => standard) && words('notStandard'),
    lines.some(({ before }) => before) && words('changedIn', { ...card.revision }),
  ];
  const style = { ...STYLES.detail, leading: MARK_WIDTH };
  let x = PAGE.left;
  for (const [at, text] of entries.entries()) {
    if (!text) continue;
    drawMark(
      flow.page,
      { x, y: flow.y, height: MARK_WIDTH },
      { differs: at === 0, isChanged: at === 1 },
    );
    x += MARK_WIDTH + 4;
    flow.page.text({ x, width: PAGE.right - x, lines: [{ text, style }] }, flow.y);
    x += type.widthOf(text, style) + 16;
  }
  if (x > PAGE.left) flow.y += MARK_WIDTH + 4;
}

function drawWarning({ card, flow, type, words }: CardPaper): void {
  const lines = card.rooms.flatMap((room) => room.lines);
  const open = lines.filter(({ isProvisional }) => isProvisional).length;
  if (open === 0 && lines.length > 0 && !card.isIncomplete) return;
  const warning = card.isIncomplete
    ? 'incomplete'
    : open === 0
      ? 'empty'
      : open < lines.length
        ? 'partlyProvisional'
        : 'allProvisional';
  const cell = { x: PAGE.left + 6, width: TEXT_WIDTH - 12 };
  const set = [gap(4), ...type.wrap(words(warning), STYLES.strong, cell.width), gap(4)];
  flow.page.fill(
    { x: PAGE.left, y: flow.y, width: TEXT_WIDTH, height: heightOf(set) },
    '#ffffff',
    BLACK,
  );
  flow.row([{ ...cell, lines: set }]);
}

/** Every page says whose it is and of which revision, since pages get separated on site. */
export function drawMargins(paper: CardPaper): void {
  const { card, flow, type, words, company, project, printedOn } = paper;
  const whole = { x: PAGE.left, width: TEXT_WIDTH };
  const revision = { text: revisionText(card.revision, words), style: STYLES.strong };
  const room = TEXT_WIDTH - type.widthOf(revision.text, revision.style) - GUTTER;
  const place = `${apartmentLabel(card)} · ${stageText(paper)}`;
  const head = type.shorten(place, { ...STYLES.heading, leading: revision.style.leading }, room);
  const printed = words('printedOn', { date: formatDate(printedOn) });
  const foot = type.shorten(
    [printed, project, company].join(' · '),
    STYLES.detail,
    TEXT_WIDTH - 40,
  );
  for (const [index, page] of flow.pages.entries()) {
    if (index > 0) {
      page.text({ ...whole, lines: [head] }, TOP + 6);
      page.text({ ...whole, lines: [revision], align: 'right' }, TOP + 8);
    }
    page.text({ ...whole, lines: [foot] }, FOOT_Y);
    const count = { text: `${index + 1}/${flow.pages.length}`, style: STYLES.detail };
    page.text({ ...whole, lines: [count], align: 'right' }, FOOT_Y);
  }
}
