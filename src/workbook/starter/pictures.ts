const SIZE = 600;
const SHADES = ['#c49a66', '#b98d59', '#cba470', '#bf945f', '#c8a06c', '#b68a57'];
/** Where each board ends, as a share of the picture's width. */
const JOINTS = [0.2, 0.65, 0.4, 0.85, 0.1, 0.55];

/** Drawings that stand in for a supplier's photos and an architect's plans. */
export function examplePictures(): Record<'oak' | 'oven' | 'plan' | 'walledPlan', Uint8Array> {
  return {
    oak: oakSwatch(),
    oven: ovenPhoto(),
    plan: wiringPlan(false),
    walledPlan: wiringPlan(true),
  };
}

function oakSwatch(): Uint8Array {
  const height = SIZE / SHADES.length;
  const boards = SHADES.map((shade, index) => {
    const top = index * height;
    const joint = SIZE * (JOINTS[index] ?? 0);
    return `<rect y="${top}" width="${SIZE}" height="${height}" fill="${shade}"/>
  <path d="M0 ${top + 1}h${SIZE}M${joint} ${top}v${height}" stroke="#7d5a33" stroke-opacity="0.5" stroke-width="1.5"/>`;
  });
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="0.005 0.2" numOctaves="3" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 0.16 0 0 0 0 0.08 0 0 0 0 0.02 0.7 0 0 0 -0.22"/>
  </filter>
  ${boards.join('\n  ')}
  <rect width="${SIZE}" height="${SIZE}" filter="url(#grain)"/>
</svg>
`);
}

function ovenPhoto(): Uint8Array {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600" viewBox="0 0 80 80">
  <linearGradient id="steel"><stop stop-color="#b9bcc0"/><stop offset="0.4" stop-color="#eceef0"/><stop offset="1" stop-color="#aeb1b6"/></linearGradient>
  <radialGradient id="lamp" cx="0.7" cy="0" r="1"><stop stop-color="#7d5a33"/><stop offset="1" stop-color="#211f1e"/></radialGradient>
  <path d="M0 0h80v80H0z" fill="#fff"/>
  <rect x="10" y="10" width="60" height="60" rx="0.6" fill="url(#steel)"/>
  <path d="M10 22h60v44H10zM32 13h16v6H32z" fill="#111113"/>
  <rect x="18" y="34" width="44" height="26" rx="1" fill="url(#lamp)"/>
  <path d="M20 43h40M20 52h40" stroke="#6b655f" stroke-width="0.4"/>
  <rect x="14" y="26" width="52" height="2" rx="1" fill="url(#steel)"/>
  <g fill="#e4e6e8" stroke="#85888c" stroke-width="0.4"><circle cx="22" cy="16" r="2.2"/><circle cx="58" cy="16" r="2.2"/></g>
</svg>
`);
}

/** The living room and the bedroom, in centimetres, with their lights and sockets. */
function wiringPlan(hasExtraWall: boolean): Uint8Array {
  const sockets = [
    [14, 120],
    [14, 380],
    [250, 14],
    [478, 330],
    [518, 120],
    [738, 300],
  ];
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="1308" height="930" viewBox="-60 -60 872 620">
  <path d="M-60-60h872v620H-60z" fill="#fff"/>
  <g fill="none" stroke="#2b3a36">
    <path d="M80 510H-10V-10h772v520H170" stroke-width="20"/>
    <path d="M498 0v380m0 80v40${hasExtraWall ? 'M0 250h220' : ''}" stroke-width="12"/>
    <path d="M90-10h120m110 0h120m130 0h120" stroke="#d9e8ee" stroke-width="14"/>
    <g stroke-width="2">
      <circle cx="300" cy="250" r="16"/><circle cx="628" cy="250" r="16"/>
      <path d="M289 239l22 22m0-22l-22 22M617 239l22 22m0-22l-22 22"/>
      ${sockets.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="10"/>`).join('')}
    </g>
  </g>
</svg>
`);
}
