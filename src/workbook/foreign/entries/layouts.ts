import { codeMeant } from '../../editing/references';
import { nameIn } from '../../merging/as-rows';
import type { Project } from '../project';

const TYPE_WORD = /^(?:tüüp|type|typ|layout|grundriss|variante?|тип|планировка|вариант)[ .:-]+/i;

/** On a Russian keyboard these look the same. */
const LOOK_ALIKES: Partial<Record<string, string>> = {
  А: 'A',
  В: 'B',
  С: 'C',
  Е: 'E',
  К: 'K',
  М: 'M',
};

export function withoutTypeWord(text: string): string {
  return text.trim().replace(TYPE_WORD, '');
}

export function layoutMeant({ rows }: Project, text: string): string | undefined {
  const bare = withoutTypeWord(text);
  const latin = bare.replace(
    /(?<!\p{L})\p{L}(?!\p{L})/gu,
    (letter) => LOOK_ALIKES[letter] ?? letter,
  );
  return [text, bare, latin]
    .map((one) => codeMeant('layouts', rows.layouts ?? [], one))
    .find(Boolean);
}

export function layoutNames({ rows }: Project): string[] {
  return (rows.layouts ?? []).flatMap((row) => [String(row.layout), ...Object.values(nameIn(row))]);
}
