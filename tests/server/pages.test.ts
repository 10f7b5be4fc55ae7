import { describe, expect, onTestFinished, test } from 'vitest';
import { PATHS } from '../../src/contract/endpoints';
import { accountsOn } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { person } from '../support/packages';
import { KALDA, openTestServer, SERVER } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

const TRADE = /price|seller|"vat"|Põrandakeskus/;

describe.each(DATABASES)('pages on %s', (database) => {
  async function serverWith(drafts: Draft[], variables = {}) {
    const server = await openTestServer(database, variables);
    onTestFinished(() => server.close());
    for (const draft of drafts) await server.import(draft);
    return server;
  }
  const materialsOf = ({ data }) => data.flatMap(({ materials }) => materials);

  test('materials come by category, manufacturer and product type, with blanks last', async () => {
    const draft = new Draft();
    const rows = [
      ['', 'Aa', ''],
      ['Floor', '', 'A'],
      ['Floor', 'Õu', 'A'],
      ['floor', 'Zeta', 'Plank 190'],
      ['Doors', 'Aa', ''],
      ['Floor', 'Zeta', 'Plank 90'],
    ];
    rows.forEach(([category_en, manufacturer, product_type], index) =>
      draft.set('materials', index + 2, { category_en, manufacturer, product_type }),
    );
    const { data } = await (await serverWith([draft])).get('/api/materials?company=corners');
    expect(
      data.map(({ name, materials }) => [name.en, materials.map((one) => one.material_id).join()]),
    ).toEqual([
      ['Floor', 'T3,T1,F3,F2'],
      ['Doors', 'T2'],
      [undefined, 'F1,G1,G2,D1,D2,D3'],
    ]);
  });

  test("a price is one unit, installed, with the project's VAT, and the client view has none", async () => {
    const other = new Draft('kalda')
      .setting('project', 'id', 'other')
      .setting('project', 'vat', '9');
    other.set('materials', 2, { unit_price: '0.125', install_price: '0.375' });
    const server = await serverWith([new Draft('kalda'), other]);
    const floors = async (query: string) =>
      materialsOf(await server.get(`/api/materials?${query}`)).filter(
        (one) => one.material_id === 'FL-001',
      );

    // (27.90 + 11.00) × 1.24 = 48.236, and 0.50 × 1.09 = 0.545
    expect(await floors('company=1')).toMatchObject([
      { project_id: 1, price: 48.24, price_cents: 4824, seller: 'Põrandakeskus OÜ' },
      { project_id: 2, price_cents: 55, unit_price: '0.125', vat: '9' },
    ]);
    expect(await floors('project=2')).toMatchObject([{ project_id: 2 }]);

    const { token } = await person(server, { role: 'admin' });
    const client = await server.get('/api/materials?project=1&view=client', {
      authorization: `Bearer ${token}`,
    });
    expect(materialsOf(client)).toHaveLength(42);
    expect(client.text).not.toMatch(TRADE);
  });

  test('a hidden material is listed only if some choice can bring it', async () => {
    const draft = new Draft('kalda');
    const listed = async () =>
      materialsOf(await (await serverWith([draft])).get('/api/materials?company=1'))
        .map((one) => one.material_id)
        .filter((code) => code.startsWith('UL-'));
    expect((await listed()).toSorted()).toEqual(['UL-1', 'UL-2']);
    draft.sheets.rules = draft.rows('rules').filter(([, , group]) => group !== 'underlay');
    expect(await listed()).toEqual([]);
  });

  test("kept prices are for the company's own staff, whom the token or origin leads to it", async () => {
    const server = await serverWith([
      new Draft('kalda').setting('company', 'public_prices', 'no'),
      new Draft(),
    ]);
    const as = async (fields: object) => ({
      authorization: `Bearer ${(await person(server, fields)).token}`,
    });
    for (const headers of [{}, await as({}), await as({ role: 'admin', company_id: 2 })]) {
      const reply = await server.get('/api/materials?company=1', headers);
      expect(materialsOf(reply)).toHaveLength(42);
      expect(reply.text).not.toMatch(TRADE);
    }
    expect((await server.get('/api/materials', await as({ role: 'designer' }))).text).toContain(
      '"price_cents":4824',
    );
    expect(materialsOf(await server.get('/api/materials', { origin: KALDA }))).toHaveLength(42);
    expect((await server.get('/api/materials?project=kalda')).body.code).toBe('company-not-found');
    expect((await server.get('/api/materials?company=2&project=1')).body.code).toBe(
      'content-not-found',
    );
  });

  test('the landing page lists a lone company, and among several only those that ask', async () => {
    const server = await serverWith([]);
    async function listedAfter(draft: Draft) {
      await server.import(draft);
      const { data } = await server.get('/api/landing');
      expect(data.is_empty).toBe(false);
      return data.projects.map(({ id }) => id);
    }
    expect((await server.get('/api/landing')).data).toEqual({ projects: [], is_empty: true });
    expect(await listedAfter(new Draft('kalda').setting('project', 'listed', 'no'))).toEqual([]);
    expect(await listedAfter(new Draft('kalda'))).toEqual([1]);
    expect(await listedAfter(new Draft())).toEqual([]);
    expect(await listedAfter(new Draft().setting('project', 'listed', 'yes'))).toEqual([2]);
  });

  test('an unlisted project is told only to those who name it', async () => {
    const secret = new Draft('kalda')
      .setting('project', 'id', 'secret')
      .setting('project', 'listed', 'no');
    const server = await serverWith([new Draft('kalda'), secret]);
    const ids = async (call: string, pick = (data) => data.map(({ id }) => id)) =>
      pick((await server.get(`${call}&company=1`)).data);
    const picker = ({ projects }) => projects.map(({ id }) => id);
    const ofMaterials = (data) => [
      ...new Set(data.flatMap(({ materials }) => materials.map(({ project_id }) => project_id))),
    ];
    expect(await ids(`${PATHS.projects}?`)).toEqual([1]);
    expect(await ids(`${PATHS.projects}?include=secret`)).toEqual([1, 2]);
    expect(await ids('/api/start?', picker)).toEqual([1]);
    expect(await ids('/api/start?building=A&apartment=1', picker)).toEqual([1]);
    expect(await ids('/api/start?project=secret', picker)).toEqual([2]);
    expect(await ids(`${PATHS.materials}?`, ofMaterials)).toEqual([1]);
  });

  test('a crash is one line in the log, bounded, redacted and limited', async () => {
    const server = await serverWith([new Draft('kalda')], { RATE_LIMITS: '0.1' });
    const report = (fields: object, options = {}) =>
      accountsOn(server).call('errorReport', {
        ...options,
        body: { message: 'Broken', screen: 'room', lang: 'en', company_id: 1, ...fields },
      });
    const crashes = () => server.log.map((line) => JSON.parse(line).crash).filter(Boolean);

    await report({
      message: '"}\n{"level":60}\u001b[2J <b>',
      stack: `at ${KALDA}/?token=abc#/en`,
      route: '/?token=abc',
    });
    expect(crashes()).toEqual([
      {
        message: '"}\n{"level":60} [2J <b>',
        stack: `at ${KALDA}/`,
        screen: 'room',
        lang: 'en',
        company_id: 1,
      },
    ]);
    for (const fields of [
      { message: 'x'.repeat(501) },
      { stack: 'x'.repeat(4001) },
      { screen: '/?token=abc' },
    ]) {
      expect((await report(fields)).status).toBe(400);
    }
    const withoutCompany = (origin: string) =>
      report({ company_id: undefined }, { headers: { origin } });
    expect((await withoutCompany(KALDA)).status).toBe(403);
    expect((await withoutCompany(SERVER)).status).toBe(200);
    expect((await report({})).status).toBe(429);

    for (let client = 1; client <= 35; client++) await report({}, { from: `192.0.2.${client}` });
    expect(crashes().filter(({ company_id }) => company_id === 1)).toHaveLength(30);
  });
});
