import {
  beginText,
  endText,
  fill,
  moveText,
  rectangle,
  rgb,
  setCharacterSpacing,
  setFillingColor,
  setFontAndSize,
  showText,
  PDFName,
  PDFString,
  type PDFImage,
  type PDFPage,
  type RGB,
} from 'pdf-lib';
import type { Color } from '../../domain/catalogue/catalogue';
import { rgbOf } from '../../domain/luminance';
import type { Fonts } from './fonts';
import { COLORS, PAGE } from './styles';
import type { TextLine, Typesetter } from './typeset';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Lines in a column. */
export interface Cell {
  x: number;
  width: number;
  lines: TextLine[];
  align?: 'right' | 'center';
}

/** One page, measured down from its top. */
export interface Canvas {
  text(cell: Cell, y: number): void;
  fill(box: Box, color: Color, border?: Color): void;
  rule(y: number, options?: { x?: number; right?: number; isStrong?: boolean }): void;
  image(image: PDFImage, box: Box): void;
  /** Black squares in one shape, so that no hairline shows between them. */
  squares(rows: boolean[][], box: Box): void;
}

/** Puts a capital letter in the middle of its line. */
const HALF_CAP_HEIGHT = 0.33;

export function createCanvas(page: PDFPage, fonts: Fonts, type: Typesetter): Canvas {
  for (const [weight, { ref }] of Object.entries(fonts)) {
    page.node.setFontDictionary(PDFName.of(weight), ref);
  }
  const fromBottom = (box: Box): Box => ({ ...box, y: PAGE.height - box.y - box.height });

  function drawLine({ text, style }: TextLine, x: number, y: number): void {
    const baseline = y + style.leading / 2 + style.size * HALF_CAP_HEIGHT;
    page.pushOperators(
      beginText(),
      setFillingColor(toRgb(style.color)),
      setFontAndSize(style.weight, style.size),
      setCharacterSpacing(style.tracking ?? 0),
      moveText(x, PAGE.height - baseline),
      showText(fonts[style.weight].encode(text)),
      endText(),
    );
  }

  function addLink(url: string, box: Box): void {
    const { x, y, width, height } = fromBottom(box);
    const { context } = page.doc;
    // pdf-lib writes a string as it is, so a bracket in it would end it.
    const address = new URL(url).href.replace(/[()\\]/g, '\\$&');
    const link = context.obj({
      ...{ Type: 'Annot', Subtype: 'Link', Border: [0, 0, 0] },
      Rect: [x, y, x + width, y + height],
      A: { S: 'URI', URI: PDFString.of(address) },
    });
    page.node.addAnnot(context.register(link));
  }

  return {
    text({ x, width, lines, align }, top) {
      let y = top;
      for (const line of lines) {
        const spare = align ? width - type.widthOf(line.text, line.style) : 0;
        const shift = (line.indent ?? 0) + (align === 'center' ? spare / 2 : spare);
        if (line.marker) {
          const hang = type.widthOf(`${line.marker} `, line.style);
          drawLine({ ...line, text: line.marker }, x + shift - hang, y);
        }
        if (line.text) drawLine(line, x + shift, y);
        if (line.link) addLink(line.link, { x, y, width, height: line.style.leading });
        y += line.style.leading;
      }
    },
    fill(box, color, border) {
      const outline = border ? { borderColor: toRgb(border), borderWidth: 0.5 } : {};
      page.drawRectangle({ ...fromBottom(box), color: toRgb(color), ...outline });
    },
    rule(y, { x = PAGE.left, right = PAGE.right, isStrong = false } = {}) {
      page.drawLine({
        start: { x, y: PAGE.height - y },
        end: { x: right, y: PAGE.height - y },
        thickness: isStrong ? 0.75 : 0.5,
        color: toRgb(isStrong ? COLORS.ink : COLORS.rule),
      });
    },
    image: (image, box) => page.drawImage(image, fromBottom(box)),
    squares(rows, { x, y, width }) {
      const side = width / rows.length;
      const runs = rows.flatMap((row, down) =>
        [...row.map(Number).join('').matchAll(/1+/g)].map(({ index, 0: run }) =>
          rectangle(x + index * side, PAGE.height - y - (down + 1) * side, run.length * side, side),
        ),
      );
      page.pushOperators(setFillingColor(rgb(0, 0, 0)), ...runs, fill());
    },
  };
}

function toRgb(color: Color): RGB {
  const [red = 0, green = 0, blue = 0] = rgbOf(color);
  return rgb(red / 255, green / 255, blue / 255);
}
