import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitVat } from '../../src/domain/catalogue/vat';
import { dateIn } from '../../src/domain/dates';
import { changedLines, digestOf, fingerprint } from '../../src/domain/order/digest';
import { allows, refusalOf, type PackageAction } from '../../src/domain/order/package-states';
import { obstacleOf } from '../../src/domain/order/standing';
import { SEEDED } from './arbitraries';

const ACTIONS = 'open save rename duplicate delete edit-special confirm void'.split(' ');

test.each([
  ['unsaved', false, false, 'open save duplicate confirm'],
  ['saved', false, false, 'open duplicate confirm'],
  ['saved', false, true, 'open duplicate confirm'],
  ['saved', true, false, 'open save rename duplicate delete confirm'],
  ['saved', true, true, 'open save rename duplicate delete edit-special confirm'],
  ['confirmed', true, false, 'duplicate'],
  ['confirmed', true, true, 'open duplicate void'],
] as const)('a %s package (custom: %s, staff: %s) allows %s', (state, isCustom, byStaff, all) => {
  const situation = { state, isCustom, byStaff };
  expect(ACTIONS.filter((one) => allows(one as PackageAction, situation)).join(' ')).toBe(all);
});

test('a refusal names its cause', () => {
  const own = { state: 'saved', isCustom: true, byStaff: false } as const;
  expect(refusalOf('edit-special', own)).toBe('staff-only');
  expect(refusalOf('rename', { ...own, isCustom: false })).toBe('package-not-custom');
  expect(refusalOf('open', { ...own, state: 'confirmed' })).toBe('package-confirmed');
});

test.each([
  [{}, undefined],
  [{ today: '2035-06-01' }, 'deadline-passed'],
  [{ today: '2035-06-01', isHelped: true }, undefined],
  [{ today: '2099-01-01', deadline: undefined }, undefined],
  [{ today: '2035-06-01', isConfirmed: true }, 'already-confirmed'],
  [{ isBuyer: false, isConfirmed: true, isHelped: true }, 'not-buyer'],
])('on the last day, but with %o, the obstacle is %s', (facts, obstacle) => {
  const days = { deadline: '2035-05-31', today: '2035-05-31' };
  const buyer = { isBuyer: true, isHelped: false, isConfirmed: false };
  expect(obstacleOf({ ...buyer, ...days, ...facts })).toBe(obstacle);
});

test.each([
  ['Europe/Tallinn', '2035-05-31T20:59:59Z', '2035-05-31'],
  ['Europe/Tallinn', '2035-05-31T21:00:00Z', '2035-06-01'],
  ['Europe/Tallinn', '2035-12-31T21:59:59Z', '2035-12-31'],
  ['Europe/Tallinn', '2035-12-31T22:00:00Z', '2036-01-01'],
  ['Europe/Berlin', '2035-05-31T21:30:00Z', '2035-05-31'],
  ['America/New_York', '2036-03-01T04:00:00Z', '2036-02-29'],
])('in %s, %s is on %s', (zone, instant, date) => {
  expect(dateIn(zone, new Date(instant))).toBe(date);
});

test('net and VAT equal the same split done in integers', () => {
  const totals = fc.integer({ min: -100_000_000, max: 100_000_000 });
  const property = fc.property(totals, fc.nat(300), (total, tenths) => {
    const divisor = BigInt(1000 + tenths);
    const net = Number((BigInt(total) * 2000n + (total < 0 ? -divisor : divisor)) / (2n * divisor));
    expect(splitVat(total, String(tenths / 10))).toEqual({ netCents: net, vatCents: total - net });
  });
  fc.assert(property, SEEDED);
  expect([splitVat(3, '20').netCents, splitVat(-3, '20').netCents]).toEqual([3, -3]);
});

test('the digest changes with all that is ordered, and not with the order of languages', () => {
  const line = {
    ...{ room: 'hall', group: 'floor', material: 'F1', quantity: '2', unit: 'm²', cents: 100 },
    ...{ name: { et: 'Tamm', en: 'Oak' }, description: {}, finishing: {}, special: null },
    ...{ manufacturer: null, productCode: null, count: 1, pins: [], onRequest: false },
  };
  const digest = (change = {}, offer = {}) =>
    digestOf({ lines: [{ ...line, ...change }], vat: '24', termsDigest: 'a', ...offer } as never);
  const changes = [
    ...['material', 'quantity', 'unit', 'manufacturer', 'productCode'].map((key) => ({
      [key]: '3',
    })),
    ...['name', 'description', 'finishing'].map((key) => ({ [key]: { de: 'Neu' } })),
    { cents: 101 },
    { count: 2 },
    { onRequest: true },
    { pins: [{ at: { x: 0.5, y: 0.5 }, note: '' }] },
    { special: { files: [{ id: 1 }] } },
  ];
  for (const change of changes) {
    expect(digest(change)).not.toBe(digest());
    expect(changedLines([line] as never, [{ ...line, ...change }] as never)).toHaveLength(1);
  }
  expect([digest({}, { vat: '22' }), digest({}, { termsDigest: 'b' })]).not.toContain(digest());
  expect(digest({ name: { en: 'Oak', et: 'Tamm' } })).toBe(digest());
  expect(changedLines([line] as never, [])).toEqual([{ before: line }]);
  expect(fingerprint('foobar')).toBe('85944171f73967e8');
});
