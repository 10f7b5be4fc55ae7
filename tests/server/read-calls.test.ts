import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../support/databases';
import { KALDA, KALDA_GERMAN, openTestServer, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

describe.each(DATABASES)('read calls on %s', (database) => {
  let server: TestServer;
  let layout;
  let inLayout: string;

  beforeAll(async () => {
    server = await openTestServer(database);
    await server.import(new Draft().setting('company', 'public_prices', 'no'));
    await server.import(new Draft('kalda').setting('project', 'pdf_footer_en', 'Sign here'));
    layout = await server.layout('A-12');
    inLayout = `apartment_layout_id=${layout.id}`;
  });
  afterAll(() => server.close());

  test('the company is found by origin, and offers German on German hosts only', async () => {
    expect((await server.get(`/api/company?url=${KALDA}/kalda/?a=1`)).data).toMatchObject({
      name: 'Põhjakodu Arendus',
      vat: 24,
      colors: { 'primary-500': '#2f5d50', 'secondary-300-variant': '#e9e2d6' },
      news_letter: true,
      locales: ['et', 'en'],
    });
    expect((await server.get(`/api/locales?url=${KALDA_GERMAN}`)).data.languages).toEqual({
      et: 'Eesti',
      en: 'English',
      de: 'Deutsch',
    });
    expect((await server.get('/api/company?url=https://corners.example')).data.name).toBe(
      'Corners',
    );
  });

  test.each([
    ['project=kalda&building=A&apartment=2', '3A'],
    ['project=kalda&building=A&apartment=2&layout=3B', '3B'],
    ['building=A&apartment=3', '1A'],
  ])('start with %s opens %s', async (query, code) => {
    expect((await server.get(`/api/start?url=${KALDA}&${query}`)).data.layout.code).toBe(code);
  });

  test.each(['project=kalda', 'building=A', 'apartment=2'])(
    'start with only %s offers a picker',
    async (query) => {
      const { data } = await server.get(`/api/start?url=${KALDA}&${query}`);
      expect(data.layout).toBeNull();
      expect(data.projects[0].buildings.flatMap((building) => building.apartments)).toHaveLength(
        120,
      );
    },
  );

  test('the project list has only that company, and can be compact', async () => {
    const { data } = await server.get('/api/list/projects?company=pohjakodu&compact=1');
    const standard = layout.packages[0].id;
    expect(data).toEqual([
      {
        id: layout.project.id,
        code: 'kalda',
        name: 'Kalda kvartal',
        default_package: { id: standard },
        buildings: [],
      },
    ]);
  });

  test('the address is in every language', async () => {
    expect((await server.get(`/api/address?${inLayout}`)).data).toMatchObject({
      address: 'Kalda 12, Tallinn',
      project_url: 'https://pohjakodu.example/kalda',
      et: { project: 'Kalda kvartal', building: 'A', apartment: '12', layout: '2-toaline' },
      en: { layout: 'Two rooms' },
    });
  });

  test('packages mark the default, and a visitor can confirm none', async () => {
    const { data } = await server.get(`/api/packages?project_id=kalda&${inLayout}`);
    expect(data.map((item) => [item.slug, item.default, item.can_confirm])).toEqual([
      ['standard', 1, false],
      ['nordic', 0, false],
      ['urban', 0, false],
    ]);
    expect(data[0].pdfFooter).toEqual([{ lang: 'en', label: 'Sign here' }]);
  });

  test("the rooms' selected options add up to the package's known total", async () => {
    const tabs = await server.get(`/api/project/${layout.project.id}/tabs?${inLayout}`);
    expect(tabs.body).toMatchObject({
      vat: 24,
      transaction_status: 'sold',
      show_plans_in_pdf: true,
    });
    expect(tabs.data.map((tab) => tab.slug)).toEqual(['living', 'bedroom', 'bathroom', 'hall']);

    const selected = [];
    for (const { id } of tabs.data) {
      const { data } = await server.get(
        `/api/project/kalda/tabs/${id}?${inLayout}&package_id=urban`,
      );
      for (const group of data.data) {
        const [option, ...others] = group.selections.filter((selection) => selection.selected);
        expect(others).toEqual([]);
        selected.push({
          tab_id: id,
          group_id: group.id,
          id: option.id,
          cents: option.material.price_cents,
        });
      }
    }
    expect(selected.reduce((sum, { cents }) => sum + cents, 0)).toBe(1_055_920);
    const listed = await server.get(
      `/api/packages/${layout.packages[2].id}/selections?${inLayout}`,
    );
    expect(listed.data).toEqual(selected.map(({ cents, ...ids }) => ({ ...ids, count: 1 })));
  });

  test('room data carries the restrictions, and which options they target', async () => {
    const { data } = await server.get(`/api/project/kalda/tabs/${layout.rooms[0].id}?${inLayout}`);
    const [floor, skirting] = data.data;
    expect(floor.restrictions[0]).toEqual({
      source_selection_id: floor.selections[0].id,
      source_selection_group_id: floor.id,
      target_selection_id: skirting.selections[0].id,
      target_selection_group_id: skirting.id,
    });
    expect(skirting.selections.map((item) => item.targetedFromRestriction)).toEqual([
      true,
      true,
      false,
    ]);
    expect(floor.selections[1]).toMatchObject({ files: [], assets: [], is_special: false });
    expect(floor.selections[1].material).toMatchObject({
      price: 681.68,
      unit_price: 46.5,
      quantity: 27.35,
    });
  });

  test('a company can keep its net prices to itself', async () => {
    const corners = await server.layout('A-1', 'https://corners.example');
    const { data } = await server.get(
      `/api/project/corners/tabs?apartment_layout_id=${corners.id}`,
    );
    expect(data[0].data[0].selections[0].material).toMatchObject({
      unit_price: null,
      total_price: 46.98,
    });
  });

  test.each([
    [() => '/api/company?url=https://nobody.example', 404, 'company-not-found'],
    [() => '/api/company?url=null', 404, 'company-not-found'],
    [() => '/api/start?project=kalda', 404, 'company-not-found'],
    [() => `/api/start?url=${KALDA}&project=corners`, 404, 'content-not-found'],
    [() => `/api/start?url=${KALDA}&building=A&apartment=1&layout=3B`, 404, 'content-not-found'],
    [() => `/api/start?url=${KALDA}&layout=99999999999999999999`, 404, 'content-not-found'],
    [() => `/api/start?url=https://corners.example&layout=${layout.id}`, 404, 'content-not-found'],
    [() => `/api/packages?company_id=corners&${inLayout}`, 404, 'content-not-found'],
    [() => `/api/project/corners/tabs?${inLayout}`, 404, 'content-not-found'],
    [() => `/api/project/kalda/tabs/1?${inLayout}`, 404, 'content-not-found'],
    [() => `/api/packages/1/selections?${inLayout}`, 404, 'content-not-found'],
    [() => '/api/packages?apartment_layout_id=9999999999', 404, 'content-not-found'],
    [() => '/api/packages?apartment_layout_id=x', 400, 'invalid-request'],
    [() => '/api/company?company=a%00b', 400, 'invalid-request'],
    [() => '/api/nothing', 404, 'not-found'],
  ])('refusal %#', async (url, status, code) => {
    const reply = await server.get(url());
    expect([reply.status, reply.body]).toEqual([status, { code, message: expect.any(String) }]);
  });

  test("a failure is in the request's language", async () => {
    const messageIn = async (locale: string) =>
      (await server.get('/api/packages?apartment_layout_id=0', { locale })).body.message;
    expect(await messageIn('et')).toMatch(/^Sisu ei leitud/);
    expect(await messageIn('xx')).toBe('Content not found. (Check project and/or layout id)');
  });
});
