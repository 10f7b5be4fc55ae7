import type { Cents } from '../../domain/money';
import type { PricedOption } from './room-groups';

export const HUES = [
  'white',
  'beige',
  'grey',
  'black',
  'brown',
  'yellow',
  'red',
  'green',
  'blue',
] as const;

export type Hue = (typeof HUES)[number];

export interface Narrowing {
  maker?: string;
  hue?: Hue;
  mostCents?: Cents;
}

/** By material code, for those that have a picture and no colour. */
export type PictureColors = ReadonlyMap<string, string>;

const MOST_PRICE_STEPS = 5;

/** What a buyer would call a colour, `#rrggbb`. Wood is beige or brown, not yellow. */
export function hueOf(color: string): Hue {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => parseInt(color.slice(at, at + 2), 16) / 255,
  );
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const [lightness, chroma] = [(most + least) / 2, most - least];
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((angle * 180) / Math.PI + 360) % 360;
  const isWarm = degrees >= 17 && degrees < 68;
  if (lightness > 0.86 && chroma < 0.09) return 'white';
  if (lightness < 0.2 && chroma < 0.07) return 'black';
  if (chroma < 0.045) return 'grey';
  if (!isWarm) return degrees < 17 || degrees >= 300 ? 'red' : degrees < 175 ? 'green' : 'blue';
  if (chroma > 0.5) return degrees < 30 ? 'red' : 'yellow';
  return lightness > 0.6 ? 'beige' : 'brown';
}

function hueOfOption({ material }: PricedOption, colors: PictureColors): Hue | undefined {
  const color = material.color ?? colors.get(material.code);
  return color === undefined ? undefined : hueOf(color);
}

export function fitsNarrowing(
  option: PricedOption,
  { maker, hue, mostCents }: Narrowing,
  colors: PictureColors,
): boolean {
  return (
    (maker === undefined || option.material.manufacturer === maker) &&
    (hue === undefined || hueOfOption(option, colors) === hue) &&
    (mostCents === undefined || (!option.onRequest && option.cents <= mostCents))
  );
}

/** What these options can be narrowed by. */
export function narrowingsOf(
  options: PricedOption[],
  colors: PictureColors,
): { makers: string[]; hues: Hue[]; prices: Cents[] } {
  const makers = new Set(options.flatMap(({ material }) => material.manufacturer ?? []));
  const hues = new Set(options.map((option) => hueOfOption(option, colors)));
  return {
    makers: [...makers].sort((a, b) => a.localeCompare(b)),
    hues: HUES.filter((hue) => hues.has(hue)),
    prices: priceSteps(options.flatMap(({ cents, onRequest }) => (onRequest ? [] : cents))),
  };
}

/** Round sums that part the options into about equal lots, after 0 if some cost nothing. */
function priceSteps(prices: Cents[]): Cents[] {
  const dear = prices.filter((cents) => cents > 0).sort((a, b) => a - b);
  const steps = Array.from({ length: MOST_PRICE_STEPS - 1 }, (_, step) => {
    const cents = dear[Math.floor(((step + 1) * (dear.length - 1)) / MOST_PRICE_STEPS)] ?? 0;
    const unit = Math.max(100, 10 ** (String(cents).length - 1) / 2);
    return Math.ceil(cents / unit) * unit;
  });
  return [...new Set([0, ...steps])].filter(
    (most) => prices.some((cents) => cents <= most) && dear.some((cents) => cents > most),
  );
}
