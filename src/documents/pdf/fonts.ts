import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import fontkit from '@pdf-lib/fontkit';
import { PDFHexString, type PDFDocument, type PDFRef } from 'pdf-lib';

export type Weight = 'regular' | 'semibold';

export interface Font {
  ref: PDFRef;
  /** At a size of one point. */
  widthOf(text: string): number;
  encode(text: string): PDFHexString;
}

export type Fonts = Record<Weight, Font>;

const PLACEHOLDER = '□';

export async function embedFonts(document: PDFDocument): Promise<Fonts> {
  document.registerFontkit(fontkit);
  return {
    regular: await embedFont(document, 'SourceSans3-Regular'),
    semibold: await embedFont(document, 'SourceSans3-Semibold'),
  };
}

/**
 * Each character is looked up once and alone. That is many times quicker than shaping every
 * line, and forms no ligature, which would keep a word from being searched for.
 */
async function embedFont(document: PDFDocument, name: string): Promise<Font> {
  const file = createRequire(import.meta.url).resolve(`source-sans/TTF/${name}.ttf`);
  const font = await document.embedFont(await readFile(file), {
    subset: true,
    features: { tnum: true },
  });
  const drawable = new Set(font.getCharacterSet());
  const isDrawable = (text: string): boolean =>
    [...text].every((character) => drawable.has(character.codePointAt(0) ?? 0));
  const glyphs = new Map<string, { code: string; width: number }>();

  function glyphOf(character: string): { code: string; width: number } {
    let glyph = glyphs.get(character);
    if (!glyph) {
      const shown = [character, standInFor(character)].find(isDrawable) ?? PLACEHOLDER;
      glyph = { code: font.encodeText(shown).asString(), width: font.widthOfTextAtSize(shown, 1) };
      glyphs.set(character, glyph);
    }
    return glyph;
  }

  return {
    ref: font.ref,
    widthOf: (text) => Array.from(text, glyphOf).reduce((sum, { width }) => sum + width, 0),
    encode: (text) =>
      PDFHexString.of(Array.from(text, (character) => glyphOf(character).code).join('')),
  };
}

/** Characters that the typeface lacks, by the one of its own that says the same. */
const STAND_INS = {
  Ø: '⌀∅',
  // Word's bullets come from the private codes of Symbol and Wingdings.
  '•': '\uf0b7\uf09f\uf06c⁃❖\uf076',
  '▪': '\uf0a7\uf06e◾⬛',
  '►': '\uf0d8➢➣➤▸‣',
  '→': '\uf0e0\uf0e8\uf0ae➔➜➝➞⟶',
  '✓': '\uf0fc✅',
  '×': '\uf0b4\uf0fb✕✖⨯☒❌',
  '±': '\uf0b1',
  '°': '\uf0b0',
  '≤': '\uf0a3⩽',
  '≥': '\uf0b3⩾',
  '·': '⋅',
  '~': '∼',
  '*': '★☆∗✱⭐',
  '◊': '◇',
  '!': '⚠',
  '||': '∥',
};

const BY_CHARACTER = new Map(
  Object.entries(STAND_INS).flatMap(([shown, all]) => [...all].map((one) => [one, shown])),
);

/** Unicode itself spells out `㎡`, `℃`, `①` and their like, but it lowers the power of a unit. */
function standInFor(character: string): string {
  const spelled = character
    .normalize('NFKC')
    .replace(/(?<=m)2$/, '²')
    .replace(/(?<=m)3$/, '³');
  return BY_CHARACTER.get(character) ?? spelled;
}
