import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/databases';
import { Draft } from '../../workbook/fixtures/draft';
import { without } from '../packages/open-packages';
import { house, sibling, withHouse } from './house';

describe.each(DATABASES)('grave changes on %s', (database) => {
  const { site, upload, publish, confirm } = withHouse(database);

  test('taking away a later deadline or a fee needs a yes too', async () => {
    const staged = () =>
      house().set('stages', 2, { stage: 'all', name_en: 'All', deadline: '2020-01-01' });
    const extended = staged().set('deadlines', 2, {
      stage: 'all',
      building: 'A',
      deadline: '2035-01-01',
    });
    await publish(upload(extended.setting('project', 'change_fee', '500')));
    extended.rows('deadlines').pop();
    const { grave } = (await upload(extended.setting('project', 'change_fee', ''))).preview;
    expect(grave.map(({ kind }) => kind)).toEqual(['large-change', 'past-deadline']);
  });

  test('so do another measure, a slipped cost and a setting that has gone', async () => {
    const measured = (measure: string, cost_price = '10') => {
      const draft = house().set('groups', 5, { measure }).set('materials', 2, { cost_price });
      draft.set('groups', 2, { measure: 'floor' }).set('groups', 3, { measure: 'wall' });
      ['1', '2', '3'].forEach((apartment, at) => {
        const measures = { floor: '1', wall: apartment === '1' ? '5' : '2' };
        draft.set('roombook', at + 2, { building: 'A', apartment, room: 'a', ...measures });
      });
      return draft.setting('project', 'credits', 'yes');
    };
    await publish(upload(measured('floor')), 'large-change');
    const graveIn = async (draft: Draft) => (await upload(draft)).preview.grave;

    expect(await graveIn(measured('wall'))).toMatchObject([
      { kind: 'large-change', field: { column: 'wall', before: '1', after: '5' } },
    ]);
    expect(await graveIn(measured('floor', '100'))).toMatchObject([
      { kind: 'large-change', field: { column: 'cost_price' } },
    ]);
    expect(await graveIn(without(measured('floor'), 'project', 'credits'))).toMatchObject([
      { kind: 'dropped', codes: ['credits'] },
    ]);
  });

  test('each grave change needs a yes of its own kind, and a plain one none', async () => {
    await confirm('A-1', 'one@example.com');
    const noRules = house();
    delete noRules.sheets.rules;
    const cases: [Draft, ...string[]][] = [
      [house().set('materials', 2, { unit_price: '61.61', install_price: '9' })],
      [without(house(), 'apartments', 'A', '3').set('apartments', 3, { layouts: 'M' })],
      [house().setting('company', 'vat', '9').setting('project', 'deadline', '2035-01-01')],
      [without(house(), 'apartments', 'A', '2'), 'retired-apartment'],
      [house().set('apartments', 2, { layouts: 'M' }), 'changed-layout'],
      [house().set('apartments', 3, { buyers: 'other@example.com' }), 'removed-buyer'],
      [house().set('apartments', 3, { deadline: '2020-01-01' }), 'past-deadline'],
      [house().setting('project', 'deadline', '2020-01-01'), 'past-deadline'],
      [house().set('materials', 2, { unit_price: '61.62' }), 'large-change'],
      [house().set('materials', 2, { unit_price: '0' }), 'large-change'],
      [house().set('quantities', 2, { quantity: '0.01' }), 'large-change'],
      [
        house()
          .set('groups', 5, { measure: 'area' })
          .set('roombook', 2, { building: 'A', apartment: '1', room: 'a', area: '9000' })
          .add('roombook', { building: 'A', apartment: '2', room: 'a', area: '0' })
          .add('roombook', { building: 'A', apartment: '3', room: 'a', area: '0' }),
        'large-change',
      ],
      [house().set('groups', 2, { allowance: '70' })],
      [house().set('groups', 2, { allowance: '250' }), 'large-change'],
      [house().set('materials', 2, { replaced_by: 'F3' }), 'included-option'],
      [house().dropColumn('materials', 'install_price'), 'large-change', 'dropped'],
      [noRules, 'included-option', 'dropped'],
      [house().setting('project', 'vat', '9'), 'vat'],
      [house().setting('project', 'prices_with_vat', 'yes'), 'prices-with-vat'],
      [house().setting('project', 'included_package', ''), 'included-option'],
      [house().setting('project', 'name', 'Another house'), 'project-name'],
      [sibling().setting('project', 'id', 'Kalda'), 'twin'],
      [sibling().setting('project', 'name', 'corners'), 'twin'],
      [sibling().set('apartments', 2, { buyers: 'two@example.com' }), 'twin'],
      [sibling()],
    ];
    for (const [index, [draft, ...kinds]] of cases.entries()) {
      const uploaded = await upload(draft);
      expect([index, ...new Set(uploaded.preview.grave.map(({ kind }) => kind))]).toEqual([
        index,
        ...kinds,
      ]);
      if (kinds.length === 0) continue;
      const { body } = await site.office.publish(uploaded, ...kinds.slice(1));
      expect(body).toMatchObject({
        code: 'needs-answers',
        message: expect.stringContaining(kinds[0]),
      });
    }
    expect(await site.office.versions()).toHaveLength(1);
  });

  test('the largest change is on top, and a new standard is named with its value', async () => {
    const dearer = house()
      .set('materials', 2, { unit_price: '82.16' })
      .set('materials', 3, { unit_price: '886.6' });
    const { preview } = await upload(dearer);
    for (const list of [preview.grave, preview.prices]) {
      expect(list.map(({ codes }) => codes[0])).toEqual(['F2', 'F1']);
    }

    const { grave } = (await upload(without(house(), 'options', 'glue', 'G1'))).preview;
    // 64.82 for 63.58, each with 25% of VAT.
    const options = { before: { en: 'G1' }, after: { en: 'G2' }, cents: 8103 - 7948 };
    expect(grave).toMatchObject([{ codes: ['glue'], options }]);
  });
});
