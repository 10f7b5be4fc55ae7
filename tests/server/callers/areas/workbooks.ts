import { UNDECIDED } from '../../../../src/server/publishing/proposal';
import { keepUpload } from '../../../../src/server/publishing/uploads';
import { person } from '../../../support/packages';
import { officeOn } from '../../../support/workbooks';
import { ADMIN_ONLY, OK, type Area } from '../area';

export default {
  rows: {
    // The table's calls are JSON, so the admin gets in only to hear that the file is missing.
    uploadWorkbook: ADMIN_ONLY.map((outcome) => (outcome === OK ? 'workbook-missing' : outcome)),
    previewWorkbook: ADMIN_ONLY,
    decideUpload: ADMIN_ONLY,
    publishWorkbook: ADMIN_ONLY,
    bakingProgress: ADMIN_ONLY,
    starterWorkbook: ADMIN_ONLY,
    projectWorkbook: ADMIN_ONLY,
    listVersions: ADMIN_ONLY,
    previewVersion: ADMIN_ONLY,
    archiveProject: ADMIN_ONLY,
    // The admin gets in, and the project stays for the other rows.
    removeProject: ADMIN_ONLY.map((outcome) => (outcome === OK ? 'content-not-found' : outcome)),
  },
  async request(name, _customer, { server }) {
    if (name === 'uploadWorkbook' || name === 'starterWorkbook') return { body: {} };
    const project = { params: { project: 'kalda', number: 1 } };
    if (['projectWorkbook', 'listVersions', 'previewVersion'].includes(name)) return project;
    if (name === 'archiveProject') return { ...project, body: { is_archived: false } };
    if (name === 'removeProject') return { params: { project: 'corners' } };

    const unchanged = { company: 'pohjakodu', project: 'kalda', base: {}, sent: {} };
    const upload = await keepUpload(
      server.storage,
      1,
      '',
      { ...unchanged, source: { kind: 'edit' } },
      {},
    );
    const params = { id: upload.id };
    if (name === 'decideUpload') return { params, body: UNDECIDED };
    if (name !== 'publishWorkbook') return { params };
    const office = officeOn(server, await person(server, { role: 'admin' }));
    return { params, body: { digest: (await office.preview(upload)).data.preview.digest } };
  },
} satisfies Area;
