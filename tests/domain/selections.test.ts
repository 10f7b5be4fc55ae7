import lzString from 'lz-string';
import { expect, test } from 'vitest';
import { readSelections } from '../../src/domain/design/selections';
import { readRouteText } from '../../src/domain/route-text';

const choice = { room: 'bedroom-2', group: 'wall-tile', material: 'BT-20' };
const known = [{ ...choice, roomId: 4, groupId: 9, optionId: 32 }];

test.each([
  ['ids', '4-9-32'],
  ['codes', 'bedroom-2-wall-tile-BT-20'],
  ["the quote command's form", 'bedroom-2/wall-tile=BT-20'],
  ["a package's selection", { tab_id: 4, group_id: 9, id: 32 }],
  ["a save's selection", { tab_id: '4', selection_id: '32' }],
])('a list of %s is read, plain or packed', (_, item) => {
  const json = JSON.stringify([item, '1-1-1']);
  for (const text of [json, lzString.compressToEncodedURIComponent(json)]) {
    expect(readSelections(text, known)).toEqual({
      choices: [{ ...choice, count: 1, pins: [] }],
      unknown: 1,
    });
  }
});

test('a selection in a list may name its count', () => {
  const list = JSON.stringify([{ tab_id: 4, selection_id: 32, count: 0 }]);
  expect(readSelections(list, known).choices).toEqual([{ ...choice, count: 0, pins: [] }]);
});

test.each([
  ['nothing', ''],
  ['a cut list', '["4-9-32","4'],
  ['a list of other things', '[null, 7]'],
  ['an object', lzString.compressToEncodedURIComponent('{"a":1}')],
  ['noise', 'zzzz!!__'],
  ['megabytes', lzString.compressToEncodedURIComponent(JSON.stringify(['a'.repeat(3_000_000)]))],
])('%s is damaged', (_, text) => {
  expect(readSelections(text, known)).toBeUndefined();
});

const ROUTE = '/en/custom/living?project=1&selections=1Ab_c-9';

test.each([
  `${ROUTE}&fbclid=x`,
  `${ROUTE}?utm_source=a&utm_medium=b`,
  `${ROUTE}#_=_`,
  `${ROUTE}.`,
  ROUTE.replace('&', '#&'),
  `${ROUTE}).`,
  `${ROUTE}%29`,
  ...[']', '”', '…', '/', '*'].map((ending) => ROUTE + ending),
  ROUTE.replace('&', '%26'),
  ROUTE.replace('&', '&amp;'),
  ROUTE.replace('_', '%5F').replace('-', '%252D'),
  ROUTE.replaceAll('=', '%3D').replace('&', '%26'),
  encodeURIComponent(ROUTE),
  encodeURIComponent(encodeURIComponent(ROUTE)),
])('%s is the same route', (text) => {
  const { path, query } = readRouteText(text);
  expect([path, query.get('project'), query.get('selections')]).toEqual([
    '/en/custom/living',
    '1',
    '1Ab_c-9',
  ]);
});

test("escapes in a room's code are its own", () => {
  const path = `/en/custom/${encodeURIComponent('a#b?c=d')}`;
  expect(readRouteText(`${path}?project=1`).path).toBe(path);
});
