/** Without case, accents or punctuation. `Fläche` and `FLAECHE` are the same, and `m²` is `m2`. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/(?<=[aou])e/g, '')
    .replace(/[€%#]/g, ' $& ')
    .replace(/[^\p{L}\d€%#]+/gu, ' ')
    .trim();
}

/** What may follow a header's name without making it another. */
const ASIDE = String.raw`(?: (?:in|ca|в|[mcdсм]?[mм]2?|qm|jm|lfm|sqm|sq|ft2?|кв|пог|п|€|euro?|%|\d))*`;

/**
 * Finds any of a list of words in a folded text. `*` stands for more letters, and `=` before a
 * word makes it fit only where it is the whole text.
 */
export function anyOf(...lists: string[]): RegExp {
  const patterns = lists
    .flatMap((list) => list.split(', '))
    .map((word) => {
      const parts = word.split('*').map((part) => part.split(' ').map(fold).join(' '));
      // Leaving out the edge costs less than trying every start of a word.
      const pattern = parts.filter(Boolean).join('\\S*');
      if (word.startsWith('=')) return `^${pattern}${word.endsWith('*') ? '\\S*' : ''}${ASIDE}$`;
      return `${word.startsWith('*') ? '' : '(?<!\\S)'}${pattern}${word.endsWith('*') ? '' : '(?!\\S)'}`;
    });
  return new RegExp(patterns.join('|'), 'u');
}
