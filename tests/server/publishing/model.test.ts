import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Catalogue } from '../../../src/domain/catalogue/catalogue';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { readWorkbookBytes } from '../../../src/workbook/read-workbook';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { person } from '../../support/packages';
import { openTestServer } from '../../support/server';
import { officeOn } from '../../support/workbooks';
import { Draft } from '../../workbook/fixtures/draft';
import { catalogueOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';

/** All that the test changes of a project and its company, as the preview names it. */
const CELLS = {
  'F1 unit_price': ['20', '21', '22', '200'],
  'F2 unit_price': ['80', '81', '82'],
  'A/1 buyers': ['', 'a@example.com', 'b@example.com'],
  'A/1 deadline': ['', '2035-01-01', '2035-02-02'],
  'A/2': ['', 'added'],
  'company email': ['x@example.com', 'y@example.com', 'z@example.com'],
};
const KEYS = Object.keys(CELLS);
const SHARED = 'company email';
const PROJECTS = ['north', 'south'];

type State = Record<string, string>;

function draftOf(project: string, state: State, download = ''): Draft {
  const draft = new Draft()
    .setting('project', 'id', project)
    .setting('project', 'name', project)
    .setting('project', 'downloaded_from', download)
    .setting('company', 'email', state[SHARED])
    .set('materials', 2, { unit_price: state['F1 unit_price'] })
    .set('materials', 3, { unit_price: state['F2 unit_price'] })
    .set('apartments', 2, { buyers: state['A/1 buyers'], deadline: state['A/1 deadline'] });
  const second = { building: 'A', apartment: '2', layouts: 'L', status: 'available' };
  return state['A/2'] ? draft.add('apartments', second) : draft;
}

const stateOf = ({ company, materials, apartments: [first, second] }: Catalogue): State => ({
  'F1 unit_price': materials[0].unitPrice,
  'F2 unit_price': materials[1].unitPrice,
  'A/1 buyers': first.buyers.join(),
  'A/1 deadline': first.deadline ?? '',
  'A/2': second ? 'added' : '',
  [SHARED]: company.email,
});

/** What a reader of the preview would expect to find afterwards. */
function promisedBy(preview, before: State): State {
  const after = { ...before };
  for (const field of preview.company_settings) after[`company ${field.column}`] = field.after;
  for (const { added, retired, changed } of preview.things) {
    for (const { codes } of added) after[codes.join('/')] = 'added';
    for (const { codes } of retired) after[codes.join('/')] = '';
    for (const { codes, fields } of changed) {
      for (const field of fields) after[`${codes.join('/')} ${field.column}`] = field.after ?? '';
    }
  }
  return after;
}

interface File {
  cells: State;
  download?: string;
  downloaded?: State;
}

/** A project as plain copies. `imports` has each download's last import, and under '' that of the other files. */
interface Version {
  cells: State;
  imports: Record<string, State>;
  settingsSoFar: number;
}

const STEPS = 110;

describe.each(DATABASES)('two admins and two projects on %s', (database) => {
  test("nobody's change is lost without a yes, and the preview is what is written", async () => {
    const numbers = fc.sample(fc.nat(1_000_000), {
      seed: 13 + database.length,
      numRuns: STEPS * 20,
      unbiased: true,
    });
    const pick = <Thing>(things: Thing[]): Thing =>
      things[(numbers.pop() as number) % things.length];
    const server = await openTestServer(database);
    onTestFinished(server.close);
    const catalogues = createCatalogues(server.storage.db);
    const stored = async (project: string) => stateOf(await catalogues.one({ project }));

    const first = Object.fromEntries(KEYS.map((key) => [key, CELLS[key][0]]));
    let shared = first[SHARED];
    /** The project that changed the company's setting, each time. */
    const settings: string[] = [];
    const history: Record<string, Version[]> = {};
    for (const project of PROJECTS) {
      await server.import(draftOf(project, first));
      history[project] = [{ cells: first, imports: { '': first }, settingsSoFar: 0 }];
    }
    const newest = (project: string) => history[project].at(-1) as Version;
    const today = (project: string): State => ({ ...newest(project).cells, [SHARED]: shared });
    function write(project: string, cells: State, imports = newest(project).imports) {
      const isChanged = KEYS.some((key) => cells[key] !== today(project)[key]);
      if (!isChanged) return void (newest(project).imports = imports);
      if (cells[SHARED] !== shared) settings.push(project);
      history[project].push({ cells, imports, settingsSoFar: settings.length });
      shared = cells[SHARED];
    }

    const admins = [];
    for (const name of ['Aadu', 'Berit']) {
      const { token, ...admin } = await person(server, { role: 'admin', name });
      const files = Object.fromEntries(PROJECTS.map((project) => [project, [{ cells: first }]]));
      admins.push({ token, office: officeOn(server, { token, ...admin }), files });
    }
    const seen = new Set<string>();

    /** Comes back to an open preview, perhaps after others have published. */
    async function finish(admin) {
      const { project, base, sent, importsAfter, upload } = admin.open;
      admin.open = undefined;
      const before = today(project);
      let { preview } = (await admin.office.preview(upload)).data;
      if (preview.digest !== upload.preview.digest) {
        seen.add('overtaken');
        expect((await admin.office.publish(upload)).body.code).toBe('preview-outdated');
      }
      const changed = KEYS.filter((key) => sent[key] !== base[key] && sent[key] !== before[key]);
      const contested = changed.filter((key) => before[key] !== base[key]);
      const keyOf = ({ sheet, codes, field }) => `${codes.join('/') || sheet} ${field.column}`;
      expect(preview.conflicts.map(keyOf).sort()).toEqual(contested.sort());

      const answers = Object.fromEntries(contested.map((key) => [key, pick(['sent', 'today'])]));
      if (contested.length > 0) {
        seen.add('conflict');
        expect((await admin.office.publish({ ...upload, preview })).body.code).toBe(
          'needs-answers',
        );
        const conflicts = Object.fromEntries(
          preview.conflicts.map((one) => [one.id, answers[keyOf(one)]]),
        );
        ({ preview } = await admin.office.decide(upload, { conflicts }));
      }
      const taken = changed.filter((key) => answers[key] !== 'today');
      const after = { ...before, ...Object.fromEntries(taken.map((key) => [key, sent[key]])) };
      expect(promisedBy(preview, before)).toEqual(after);

      const [price, buyer] = ['F1 unit_price', 'A/1 buyers'];
      const grave = [
        taken.includes(buyer) && before[buyer] !== '' && 'removed-buyer',
        taken.includes(price) && [before[price], after[price]].includes('200') && 'large-change',
      ].filter(Boolean);
      if (grave.length > 0) {
        seen.add('grave');
        const refused = await admin.office.publish({ ...upload, preview }, ...grave.slice(1));
        expect(refused.body.code).toBe('needs-answers');
      }
      expect((await admin.office.publish({ ...upload, preview }, ...grave)).body).toHaveProperty(
        'data',
      );
      write(project, after, importsAfter());
    }

    const actions = {
      async download(admin, project: string) {
        const { bytes, name } = await admin.office.download('projectWorkbook', {
          params: { project },
        });
        const read = await readWorkbookBytes(bytes, name);
        const cells = stateOf(catalogueOf(read));
        expect(cells).toEqual(today(project));
        admin.files[project].push({ cells, downloaded: cells, download: read.ok && read.download });
      },
      async upload(admin, project: string) {
        const file: File = pick(admin.files[project]);
        for (const key of [pick(KEYS), pick(KEYS)])
          file.cells = { ...file.cells, [key]: pick(CELLS[key]) };
        const { cells: sent, download = '', downloaded } = file;
        const { imports } = newest(project);
        seen.add(!download ? 'old file' : imports[download] ? 'download again' : 'download');
        admin.open = {
          ...{ project, sent, base: imports[download] ?? downloaded },
          upload: await admin.office.upload(xlsxOf(draftOf(project, sent, download))),
          importsAfter: () => ({ ...newest(project).imports, [download]: sent }),
        };
      },
      async restore(admin, project: string) {
        const version = pick(history[project]);
        const number = history[project].indexOf(version) + 1;
        const since = settings.slice(version.settingsSoFar);
        const isOwn = since.map((one) => one === project);
        const setting = !isOwn.includes(true)
          ? version.cells[SHARED]
          : isOwn.includes(false)
            ? 'contested'
            : shared;
        seen.add('restore');
        admin.open = {
          ...{ project, sent: version.cells, importsAfter: () => version.imports },
          base: { ...today(project), [SHARED]: setting },
          upload: await admin.office.previewVersion(number, project),
        };
      },
      async edit({ token }, project: string) {
        const [{ id }] = (await catalogues.one({ project })).apartments;
        const call = (name, body) => accountsOn(server).call(name, { token, params: { id }, body });
        const [key, buyer] = [pick(['A/1 buyers', 'A/1 deadline']), today(project)['A/1 buyers']];
        const isBuyer = key === 'A/1 buyers';
        const value = isBuyer && buyer ? '' : pick(CELLS[key].slice(Number(isBuyer)));
        const { status } = await (isBuyer
          ? call(buyer ? 'removeBuyer' : 'addBuyer', { email: buyer || value })
          : call('setDeadline', { deadline: value || null }));
        expect(status).toBe(200);
        write(project, { ...today(project), [key]: value });
      },
    };

    for (let step = 0; step < STEPS; step++) {
      const admin = pick(admins);
      const action = pick([
        'download',
        'upload',
        'upload',
        'upload',
        'upload',
        'restore',
        'edit',
        'edit',
      ]);
      await (admin.open ? finish(admin) : actions[action](admin, pick(PROJECTS)));
      for (const project of PROJECTS) expect(await stored(project)).toEqual(today(project));
    }
    for (const project of PROJECTS) {
      expect(await admins[0].office.versions(project)).toHaveLength(history[project].length);
    }
    expect([...seen].sort()).toEqual([
      'conflict',
      'download',
      'download again',
      'grave',
      'old file',
      'overtaken',
      'restore',
    ]);
  });
});
