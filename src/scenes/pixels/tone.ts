export type Rgb = [number, number, number];

/** Linear light for each 8-bit sRGB level. */
export const LINEAR = Float32Array.from({ length: 256 }, (_, level) => {
  const coded = level / 255;
  return coded <= 0.04045 ? coded / 12.92 : ((coded + 0.055) / 1.055) ** 2.4;
});

/** The nearest 8-bit sRGB level, clipping at black and white. */
export function toLevel(linear: number): number {
  const value = Math.min(1, Math.max(0, linear));
  const coded = value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
  return Math.round(255 * coded);
}

export function linearColor(hex: string): Rgb {
  const channel = (at: number): number => LINEAR[parseInt(hex.slice(at, at + 2), 16)] ?? 0;
  return [channel(1), channel(3), channel(5)];
}

/** The linear colour that sRGB pixels blur into. */
export function meanColor(rgb: Uint8Array): Rgb {
  const channel = (first: number): number => {
    let sum = 0;
    for (let at = first; at < rgb.length; at += 3) sum += LINEAR[rgb[at] ?? 0] ?? 0;
    return (sum * 3) / rgb.length;
  };
  return [channel(0), channel(1), channel(2)];
}

const KNEE = 0.55;
const STEPS_PER_UNIT = 8192;
const LAST_STEP = 4 * STEPS_PER_UNIT;

const TONES = Uint8Array.from({ length: LAST_STEP + 1 }, (_, step) => {
  const light = step / STEPS_PER_UNIT;
  if (light < KNEE) return toLevel(light);
  return toLevel(1 - (1 - KNEE) * Math.exp((KNEE - light) / (1 - KNEE)));
});

/**
 * The sRGB level that shows an amount of light. Untouched up to the knee, so that a material
 * keeps its colour; above it, sunlight rolls off towards white instead of clipping.
 */
export function tone(light: number): number {
  const step = light * STEPS_PER_UNIT + 0.5;
  return step >= LAST_STEP ? 255 : (TONES[step | 0] ?? 0);
}
