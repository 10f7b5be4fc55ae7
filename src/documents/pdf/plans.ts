import { planForPins } from '../../domain/catalogue/plans';
import type { Sheet, SheetLegend } from '../../domain/order/order';
import { drawHeading, drawPicture, fullWidth, HEADING_HEIGHT, label } from './elements';
import type { Paper } from './paper';
import { iconOf, single } from './pictures';
import { drawPins, hasOthersPins } from './pins';
import { COLORS, PAGE, STYLES, TEXT_WIDTH } from './styles';
import { gap, heightOf } from './typeset';

const PER_ROW = 3;
const ICON = 18;
const ROW_GAP = 4;
const MISSING_PLAN = { width: TEXT_WIDTH, height: 120 };

export function drawPlans(paper: Paper): void {
  const { flow, sheet, imageOf } = paper;
  for (const plan of sheet.plans) {
    const image = imageOf(single('plan', plan.picture));
    // A whole floor may fill its page. Fittings go two to a page.
    const isFloor = plan.kind === 'apartment' || plan.kind === 'electrical';
    const hasPins = image !== undefined && plan === planForPins(sheet.plans);
    const note = hasPins && hasOthersPins(paper) ? paper.words('otherPins') : '';
    const below = fullWidth(paper, note, STYLES.note);
    const noteHeight = heightOf(below.lines);
    const space = isFloor ? flow.pageSpace : flow.pageSpace / 2 - 15;
    const height = space - HEADING_HEIGHT - noteHeight;
    const size = image?.scaleToFit(TEXT_WIDTH, height) ?? MISSING_PLAN;
    drawHeading(paper, planName(paper, plan), size.height + noteHeight);
    const x = PAGE.left + (TEXT_WIDTH - size.width) / 2;
    const box = { x, y: flow.y, ...size };
    drawPicture(paper, flow.page, image, box);
    flow.y += size.height;
    if (hasPins) drawPins(paper, box);
    flow.page.text(below, flow.y);
    flow.y += noteHeight;
  }
}

function planName({ sheet, words }: Paper, plan: Sheet['plans'][number]): string {
  const name = words(`${plan.kind}Plan`);
  const alike = sheet.plans.filter(({ kind }) => kind === plan.kind);
  return alike.length > 1 ? `${name} ${alike.indexOf(plan) + 1}` : name;
}

export function drawLegends(paper: Paper): void {
  const { flow, sheet, words, text } = paper;
  const legends = sheet.legends.filter(({ items }) => items.length > 0);
  const heightOfLegend = ({ items }: SheetLegend): number =>
    20 + Math.ceil(items.length / PER_ROW) * (ICON + ROW_GAP);

  for (const [index, legend] of legends.entries()) {
    if (index === 0) drawHeading(paper, words('legend'), heightOfLegend(legend));
    else flow.need(heightOfLegend(legend));
    const lines = [...label(paper, text(legend.name), TEXT_WIDTH), gap(4)];
    flow.row([{ x: PAGE.left, width: TEXT_WIDTH, lines }]);
    for (let first = 0; first < legend.items.length; first += PER_ROW) {
      drawLegendRow(paper, legend.items.slice(first, first + PER_ROW));
    }
    flow.y += 7;
  }
}

function drawLegendRow({ flow, type, text, imageOf }: Paper, items: SheetLegend['items']): void {
  const columnAt = (index: number): number => PAGE.left + (index * TEXT_WIDTH) / PER_ROW;
  const width = TEXT_WIDTH / PER_ROW - ICON - 16;
  const cells = items.map(({ name }, index) => {
    const lines = type.wrap(text(name), STYLES.detail, width);
    const toMiddle = gap(Math.max(0, ICON - heightOf(lines)) / 2);
    return { x: columnAt(index) + ICON + 8, width, lines: [toMiddle, ...lines] };
  });
  flow.row(cells, ICON, (page, y) => {
    for (const [index, item] of items.entries()) {
      const box = { x: columnAt(index), y, width: ICON, height: ICON };
      const icon = imageOf(iconOf(item));
      if (icon) page.image(icon, box);
      else page.fill(box, item.color ?? COLORS.blank, COLORS.rule);
    }
  });
  flow.y += ROW_GAP;
}
