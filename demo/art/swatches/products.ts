import { svgDocument } from '../svg';
import { darken, type Rgb } from './color';

type Drawing = (color: Rgb) => string;

const BACKDROP = '#e4e2de';
const SHADOW = `<filter id="shadow" x="-50%" y="-50%" width="200%" height="200%"><feDropShadow dx="1.2" dy="2.4" stdDeviation="1.7" flood-color="#2a2318" flood-opacity=".38"/></filter>`;

function paint(color: Rgb, depth = 0): string {
  // Added light lets black show a highlight too.
  const channels = darken(color, depth).map((level) =>
    Math.min(255, level - Math.min(0, depth) * 110),
  );
  return `rgb(${channels.map(Math.round).join()})`;
}

/** Bands of light and dark make a flat shape read as round metal. */
function metal(color: Rgb): string {
  const stops = [0.3, -0.3, -0.1, 0.12, 0.55, 0.2]
    .map(
      (depth, index) => `<stop offset="${index / 5}" stop-color="${paint(color, depth * 0.9)}"/>`,
    )
    .join('');
  return `<linearGradient id="standing">${stops}</linearGradient><linearGradient id="lying" x2="0" y2="1">${stops}</linearGradient>`;
}

const handle: Drawing = (color) => `${metal(color)}
  <g filter="url(#shadow)"><g transform="rotate(-35 50 50)">
    <path d="M26 47h6v14h-6z" fill="url(#standing)"/><path d="M68 47h6v14h-6z" fill="url(#standing)"/>
    <rect x="24" y="59" width="10" height="3" rx="1" fill="url(#standing)"/>
    <rect x="66" y="59" width="10" height="3" rx="1" fill="url(#standing)"/>
    <rect x="10" y="40" width="80" height="9" rx="1.6" fill="url(#lying)"/>
  </g></g>`;

const lightSwitch: Drawing = (color) => `
  <linearGradient id="rocker" x2="0" y2="1">
    <stop stop-color="${paint(color, 0.1)}"/><stop offset=".5" stop-color="${paint(color, 0.02)}"/>
    <stop offset=".52" stop-color="${paint(color, -0.14)}"/><stop offset="1" stop-color="${paint(color, -0.03)}"/>
  </linearGradient>
  <rect x="19" y="18" width="62" height="62" rx="3" fill="${paint(color)}" filter="url(#shadow)"/>
  <path d="M29 28h21v42H29zM50 28h21v42H50z" fill="url(#rocker)" stroke="${paint(color, 0.45)}" stroke-width=".7" stroke-linejoin="round"/>`;

function skirting(grain: number): Drawing {
  return (color) => `
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".02 .9" numOctaves="3" seed="4"/>
    <feColorMatrix values="0 0 0 0 .03 0 0 0 0 .012 0 0 0 0 0 ${grain} 0 0 0 ${-0.35 * grain}"/>
    <feComposite in2="SourceGraphic" operator="atop"/>
  </filter>
  <g filter="url(#shadow)"><g transform="translate(0 14) skewY(-16)">
    <path d="M15 39h74v26H15z" fill="${paint(color)}" filter="url(#grain)"/>
    <path d="M15 39h74l-4-3.5H11z" fill="${paint(color, -0.14)}"/>
    <path d="m15 39-4-3.5v26l4 3.5z" fill="${paint(color, 0.28)}"/>
  </g></g>`;
}

/** By material code: things that are pictured whole, and never laid over a surface. */
export const PRODUCTS: Record<string, Drawing> = {
  'SK-01': skirting(0),
  'SK-02': skirting(0.55),
  'SK-03': skirting(1.2),
  'HD-S': handle,
  'HD-B': handle,
  'HD-K': handle,
  'SW-W': lightSwitch,
  'SW-K': lightSwitch,
};

export function productPicture(drawing: string): string {
  return svgDocument([0, 0, 100, 100], 640, [
    SHADOW,
    `<path d="M0 0h100v100H0z" fill="${BACKDROP}"/>`,
    drawing,
  ]);
}
