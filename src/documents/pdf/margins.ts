import { drawHeading, fullWidth } from './elements';
import { placeOf } from './names';
import type { Paper } from './paper';
import { numberOf, statusOf } from './status';
import { PAGE, STYLES, TEXT_WIDTH } from './styles';
import { heightOf, type TextLine, type Typesetter } from './typeset';

const HEAD_Y = 36;
const FOOT_END = PAGE.height - 30;
const SIDE_WIDTH = 60;
const MAIN_WIDTH = TEXT_WIDTH - SIDE_WIDTH;
const MOST_FOOTER_LINES = 6;

export interface Footer {
  lines: TextLine[];
  /** Where the page's own content must end. */
  contentEnd: number;
  /** A project's footer that is too long to repeat, and is set once as notes instead. */
  overflow?: string;
}

export function setFooter(type: Typesetter, own: string, standard: string): Footer {
  const ownLines = type.wrap(own, STYLES.small, MAIN_WIDTH);
  const isTooLong = ownLines.length > MOST_FOOTER_LINES;
  const lines =
    isTooLong || ownLines.length === 0 ? type.wrap(standard, STYLES.small, MAIN_WIDTH) : ownLines;
  const contentEnd = FOOT_END - heightOf(lines) - STYLES.small.leading - 20;
  return { lines, contentEnd, overflow: isTooLong ? own : undefined };
}

export function drawFooterOverflow(paper: Paper, { overflow }: Footer): void {
  if (!overflow) return;
  drawHeading(paper, paper.words('notes'), 200);
  paper.flow.row([fullWidth(paper, overflow, STYLES.note)]);
}

/** Every page says whose it is and whether it is confirmed, since pages get separated on site. */
export function drawMargins(paper: Paper, footer: Footer): void {
  const { flow, sheet, type, text, order, revision } = paper;
  const { company } = sheet;
  const main = { x: PAGE.left, width: MAIN_WIDTH };
  const side = { x: PAGE.right - SIDE_WIDTH, width: SIDE_WIDTH, align: 'right' } as const;
  const strong = { ...STYLES.small, weight: 'semibold' } as const;
  const status = statusOf(paper);
  const statusLine = { text: status.text, style: { ...strong, color: status.color } };
  const number = order && numberOf(order.id, revision, paper.locale);
  const place = [number, placeOf(sheet, paper.locale), text(sheet.packageName)]
    .filter(Boolean)
    .join(' · ');
  const contact = [company.name, company.email, company.web.replace(/^https?:\/\/|\/$/g, '')];
  const head = [type.shorten(place, STYLES.small, MAIN_WIDTH)];
  const foot = [type.shorten(contact.join(' · '), strong, MAIN_WIDTH), ...footer.lines];
  const footY = FOOT_END - heightOf(foot);

  for (const [index, page] of flow.pages.entries()) {
    if (index > 0) {
      page.text({ ...main, lines: head }, HEAD_Y);
      page.text({ ...side, lines: [statusLine] }, HEAD_Y);
    }
    page.text({ ...main, lines: foot }, footY);
    const count = `${index + 1}/${flow.pages.length}`;
    page.text({ ...side, lines: [{ text: count, style: { ...strong, size: 8 } }] }, footY);
  }
}
