import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// tests/element/manifest.test.js checks the attributes and members against the running element.
const read = (path: string) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read(JSON.parse(read('package.json')).customElements));
const [element] = manifest.modules[0].declarations;
const docs = read('docs/embedding.md');

const namesOf = (entries: { name: string }[]) => new Set(entries.map(({ name }) => name));
const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, one]) => one);

function sourcesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && name !== 'public-api.ts')
    .map((name) => read(`${folder}/${name}`))
    .join('\n');
}

test('the manifest has the events that are emitted', () => {
  const emitted = captures(
    sourcesIn('src/designer') + sourcesIn('widget'),
    /\.emit\(\s*'([\w-]+)'/g,
  );
  expect(namesOf(element.events)).toEqual(new Set(emitted.map((name) => `hd-${name}`)));
});

test('the manifest has the theme properties that the styles read', () => {
  const used = captures(sourcesIn('widget'), /var\((--hd-[\w-]+)/g);
  expect(namesOf(element.cssProperties)).toEqual(new Set(used));
});

test('the manifest has the parts that are drawn', () => {
  const widget = sourcesIn('widget');
  const written = captures(widget, /\spart="([^"]+)"/g).flatMap((names) => names.split(' '));
  // A part that is computed cannot be read off the source, so each needs a line here.
  expect(captures(widget, /\spart=\{(.+)\}/g)).toEqual(['`button ${look}-button`']);
  const [, variants] = read('widget/kit/button.css.ts').split('export const button =');
  const looks = captures(variants.split('\n});')[0], /^ {2}(\w+):/gm).map(
    (look) => `${look}-button`,
  );
  expect(namesOf(element.cssParts)).toEqual(new Set([...written, ...looks]));
});

test("the docs' React recipe is the page that the journeys run", () => {
  expect(captures(docs, /### React\n.*?```tsx\n(.*?)```/gs)).toEqual([
    read('e2e/react-page/finishes.tsx'),
  ]);
});
