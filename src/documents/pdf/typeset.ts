import type { Fonts } from './fonts';
import { printableLine, paragraphsOf } from './plain-text';
import type { Style } from './styles';

/** One line of type. An empty one is a gap. */
export interface TextLine {
  text: string;
  style: Style;
  indent?: number;
  /** A list's bullet or number, which hangs in the indent. */
  marker?: string;
  /** Where a click on it leads. */
  link?: string;
}

export interface Typesetter {
  widthOf(text: string, style: Style): number;
  /** No line is wider than `width`, and an empty text gives none. */
  wrap(text: string, style: Style, width: number): TextLine[];
  /** One line, ending in an ellipsis if the text is too long. */
  shorten(text: string, style: Style, width: number): TextLine;
}

export function createTypesetter(fonts: Fonts): Typesetter {
  function widthOf(text: string, { weight, size, tracking = 0 }: Style): number {
    return fonts[weight].widthOf(text) * size + tracking * text.length;
  }

  /** A word that no line can hold is cut where the line ends, with no hyphen: it may be a code. */
  function piecesOf(word: string, style: Style, width: number): string[] {
    const pieces = [];
    let piece = '';
    for (const character of word) {
      if (piece && widthOf(piece + character, style) > width) {
        pieces.push(piece);
        piece = '';
      }
      piece += character;
    }
    return [...pieces, piece];
  }

  function wrapParagraph(paragraph: string, style: Style, width: number): string[] {
    const fits = (text: string): boolean => widthOf(text, style) <= width;
    const lines = [];
    let line = '';
    for (const word of paragraph.split(' ').filter(Boolean)) {
      const longer = line ? `${line} ${word}` : word;
      if (fits(longer)) {
        line = longer;
        continue;
      }
      if (line) lines.push(line);
      lines.push(...(fits(word) ? [word] : piecesOf(word, style, width)));
      line = lines.pop() ?? '';
    }
    return [...lines, line];
  }

  return {
    widthOf,
    wrap(text, style, width) {
      if (!printableLine(text)) return [];
      return paragraphsOf(text.trim())
        .filter((paragraph, index, all) => paragraph.trim() || all[index - 1]?.trim())
        .flatMap((paragraph) => wrapParagraph(paragraph, style, width))
        .map((line) => ({ text: line, style }));
    },
    shorten(text, style, width) {
      const whole = printableLine(text);
      if (widthOf(whole, style) <= width) return { text: whole, style };
      const [start] = piecesOf(whole, style, width - widthOf('…', style));
      return { text: `${start}…`, style };
    },
  };
}

export function gap(height: number): TextLine {
  return { text: '', style: { weight: 'regular', size: 0, leading: height, color: '' } };
}

export function heightOf(lines: readonly TextLine[]): number {
  return lines.reduce((sum, { style }) => sum + style.leading, 0);
}

/** How many of the first lines fit in that height. */
export function countFitting(lines: readonly TextLine[], height: number): number {
  let used = 0;
  const first = lines.findIndex(({ style }) => (used += style.leading) > height);
  return first === -1 ? lines.length : first;
}
