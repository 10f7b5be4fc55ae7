import { oneLine, perLocale, type Text } from '../../domain/language';
import { MAX_PACKAGE_NAME_LENGTH } from '../../domain/order/package-states';
import { ApiError } from '../base/http/api-error';

export function checkedPackageName(text: string | null): string {
  const name = oneLine(text ?? '').normalize('NFC');
  const isVisible = /[^\s\p{Cf}]/u.test(name);
  if (isVisible && [...name].length <= MAX_PACKAGE_NAME_LENGTH) return name;
  throw new ApiError('invalid-package-name', undefined, { max: MAX_PACKAGE_NAME_LENGTH });
}

/** `Nordic (2)`, or the first higher number that is free. A number needs no translation. */
export function nameOfCopy(original: string, taken: (string | null)[]): string {
  const stem = [...oneLine(original).replace(/ \(\d+\)$/, '')];
  for (let number = 2; ; number++) {
    const ending = ` (${number})`;
    const beginning = stem.slice(0, MAX_PACKAGE_NAME_LENGTH - ending.length).join('');
    const name = beginning.trimEnd() + ending;
    if (!taken.includes(name)) return name;
  }
}

/** A name that a user typed is not translated. */
export function inEveryLanguage(name: string): Text {
  return perLocale(() => name);
}
