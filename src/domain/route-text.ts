export interface RouteText {
  path: string;
  query: URLSearchParams;
}

/** The parameters that spell out a design in progress. Whoever passes a route on keeps them all. */
export const WORK_PARAMETERS = [
  'project',
  'apartment_layout_id',
  'save',
  'elsewhere',
  'saved',
  'base',
  'specials',
  'compressed_selections',
  'selections',
] as const;

/** Web servers and proxies take some 8 kB of an address, and a design with many pins is longer. */
const MAX_SENT_LENGTH = 6_000;
/** The bound on a whole address in a request's body: three designs with all the pins allowed. */
export const MAX_ADDRESS_LENGTH = 400_000;

/** An address as a short start, and the choices that would make it too long to send, if any do. */
export function splitLongAddress(address: string): [start: string, choices: string] {
  const at =
    address.length > MAX_SENT_LENGTH ? address.search(/&(elsewhere|base|selections)=/) : -1;
  return at < 0 ? [address, ''] : [address.slice(0, at), address.slice(at)];
}

/** An address that a server will accept: long choices go in its fragment, which is never sent. */
export function sendableAddress(address: string): string {
  const [start, choices] = splitLongAddress(address);
  return choices && !start.includes('#') ? `${start}#${choices}` : address;
}

const MAX_DECODINGS = 3;
/** A sentence may end in a full stop, and a route may hold an escape, so these are left be. */
const AS_WRITTEN = /^(errors|redirect)$/;

/**
 * Splits a route into path and query, undoing what mail and chat programs do to links: they
 * encode them again, escape them as HTML, append a second `?` or `#`, and take the sentence's
 * last `.` or `)` along.
 */
export function readRouteText(text: string): RouteText {
  let route = text;
  for (let round = 0; round < MAX_DECODINGS && isEncodedWhole(route); round++) {
    route = decodeOnce(route);
  }
  const [withoutFragment = ''] = route.replace('#&', '&').split('#');
  const [path = '', ...queries] = withoutFragment.split('?');
  const pairs = queries.join('&').replace(/&(amp;)+/g, '&');
  const query = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(pairs)) {
    if (!query.has(name))
      query.set(name, AS_WRITTEN.test(name) ? value : trimPunctuation(decodeFully(value)));
  }
  return { path: queries.length > 0 ? path : trimPunctuation(path) || path.slice(0, 1), query };
}

/** True when even the `/` that begins the route, or a `?`, `&` or `=` of ours, was escaped. */
function isEncodedWhole(route: string): boolean {
  return /^%(25)*2F|%(25)*(3F|26)(project|apartment_layout_id|selections)[=%]|[?&]project%(25)*3D/i.test(
    route,
  );
}

function decodeOnce(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function decodeFully(value: string): string {
  // A plain list arrives decoded, and a `%` in it belongs to a code.
  return value.startsWith('[') ? value : decodeOnce(decodeOnce(value));
}

function trimPunctuation(text: string): string {
  if (text.startsWith('[')) return text.slice(0, text.lastIndexOf(']') + 1) || text;
  let end = text.length;
  while (end > 0 && /[\s.,;:!)\]}>"'*/\p{Pf}\p{Pi}…]/u.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
