import sharp from 'sharp';
import type { Laying } from '../../domain/catalogue/catalogue';
import type { Finish } from '../baker';

export const LOOKS = ['light', 'dark', 'warm', 'bold'] as const;

export type Look = (typeof LOOKS)[number];

/** A colour, and for a covering how its pieces are laid, whose sizes show up a wrong scale. */
type Sample = Finish & { color: string; isWood?: true };

const laid = (
  pattern: Laying['pattern'],
  length: number,
  width: number,
  grout?: string,
): Finish => ({
  laying: { pattern, length, width, groutColor: grout },
});

const CHROME = { color: '#c8cbce', gloss: 1 };
const STEEL = { color: '#b5b7b9', gloss: 0.5 };
const BRASS = { color: '#b8964a', gloss: 0.6 };
const BLACK = { color: '#222222', gloss: 0.2 };

/** In the order of `LOOKS`. The first whose pattern matches a surface's name is used. */
const SAMPLES: [surface: RegExp, ...looks: Sample[]][] = [
  [/taps|handles/, CHROME, BRASS, STEEL, BLACK],
  [
    /splashback|accent/,
    { color: '#7f9c8c', ...laid('staggered', 0.2, 0.1, '#e4e2dc') },
    { color: '#23382f', ...laid('straight', 0.3, 0.075, '#15181a') },
    { color: '#b5654a', ...laid('straight', 0.1, 0.1, '#e9dfd0') },
    { color: '#f0efeb', ...laid('herringbone', 0.3, 0.075, '#555555') },
  ],
  [
    /floor-tile/,
    { color: '#b9b4ab', ...laid('straight', 0.6, 0.3, '#8f8b84') },
    { color: '#2e2f31', ...laid('straight', 0.6, 0.6, '#18191a') },
    { color: '#a9684b', ...laid('herringbone', 0.28, 0.07, '#d9cdb9') },
    { color: '#1f3350', ...laid('straight', 0.2, 0.2, '#e9e6e0') },
  ],
  [
    /tile/,
    { color: '#e9e6e0', ...laid('straight', 0.6, 0.3, '#bdbab4') },
    { color: '#45484b', ...laid('straight', 1.2, 0.6, '#26282a') },
    { color: '#d9c6a5', ...laid('staggered', 0.6, 0.3, '#b3a182') },
    { color: '#d9a5a0', ...laid('straight', 0.15, 0.15, '#f4f2ee') },
  ],
  [
    /floor/,
    { color: '#c4a985', isWood: true, ...laid('staggered', 1.2, 0.18) },
    { color: '#4a3424', isWood: true, ...laid('staggered', 1.8, 0.19) },
    { color: '#b0834e', isWood: true, ...laid('herringbone', 0.6, 0.12) },
    { color: '#d5d3cf', ...laid('straight', 0.8, 0.8, '#8a8987') },
  ],
  [/wall/, ...['#dcd7ce', '#3c4043', '#c4a08a', '#5f7f9c'].map((color) => ({ color }))],
  [/worktop/, ...['#6b6a68', '#28292b', '#e8e2d6', '#f2f1ed'].map((color) => ({ color }))],
  [/skirting/, ...['#eeede9', '#2b2320', '#b0834e', '#16181a'].map((color) => ({ color }))],
  [/./, ...['#eeede9', '#2b3844', '#8b9887', '#c9962e'].map((color) => ({ color }))],
];

/** A plausible finish for a surface, so that a scene can be judged without a workbook. */
export async function sampleFinish(surface: string, look: Look): Promise<Finish> {
  const [, ...looks] = SAMPLES.find(([name]) => name.test(surface)) ?? [];
  const { isWood, ...finish } = looks[LOOKS.indexOf(look)] as Sample;
  return isWood ? { ...finish, swatch: await plankPhoto(finish.color) } : finish;
}

function plankPhoto(color: string): Promise<Buffer> {
  const [width, height] = [1200, 180];
  const levels = [...Buffer.from(color.slice(1), 'hex')];
  const rgb = Uint8ClampedArray.from({ length: width * height * 3 }, (_, at) => {
    const [along, across] = [Math.floor(at / 3) % width, Math.floor(at / 3 / width)];
    const ring = across + 9 * Math.sin(along / 170) + 3 * Math.sin(along / 47 + across / 30);
    const grain = Math.sin(ring / 1.3) + Math.sin(ring / 3.1) + Math.sin(ring / 11);
    return (levels[at % 3] ?? 0) * (1 + 0.03 * grain);
  });
  return sharp(rgb, { raw: { width, height, channels: 3 } })
    .jpeg({ quality: 90 })
    .toBuffer();
}
