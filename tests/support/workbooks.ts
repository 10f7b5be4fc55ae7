import { type EndpointName } from '../../src/contract/endpoints';
import { type Decisions } from '../../src/contract/workbook-preview';
import { accountsOn, type CallOptions } from './accounts';
import type { Person } from './packages';
import type { TestServer } from './server';

/** A file as a browser's form sends it. */
export async function workbookForm(
  bytes: Uint8Array,
  name: string,
  fields: Record<string, string> = {},
) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.append(field, value);
  form.append('file', new Blob([new Uint8Array(bytes)]), name);
  const encoded = new Response(form);
  const headers = { 'content-type': encoded.headers.get('content-type') ?? '' };
  return { headers, payload: Buffer.from(await encoded.arrayBuffer()) };
}

/** The workbook calls, as one admin's browser makes them. */
export function officeOn(server: TestServer, { token }: Person) {
  const { call } = accountsOn(server);

  async function upload(bytes: Uint8Array, name = 'kalda.xlsx', locale = 'en') {
    const { headers, payload } = await workbookForm(bytes, name);
    const { data } = await server.send({
      method: 'POST',
      url: '/api/office/workbook/uploads',
      headers: { ...headers, locale, authorization: `Bearer ${token}` },
      payload,
    });
    return data;
  }

  const publish = (
    { id, preview }: { id: number; preview: { digest: string } },
    ...accept: string[]
  ) => call('publishWorkbook', { token, params: { id }, body: { digest: preview.digest, accept } });
  const onProject = (name: EndpointName, project = 'kalda', options: CallOptions = {}) =>
    call(name, { token, ...options, params: { project, ...options.params } });

  return {
    upload,
    publish,
    onProject,
    versions: async (project?: string) => (await onProject('listVersions', project)).data,
    previewVersion: async (number: number, project?: string) =>
      (await onProject('previewVersion', project, { params: { number } })).data,
    async decide({ id }: { id: number }, decisions: Partial<Decisions>) {
      const body = { conflicts: {}, renames: [], ...decisions };
      return (await call('decideUpload', { token, params: { id }, body })).data;
    },
    preview: ({ id }: { id: number }) => call('previewWorkbook', { token, params: { id } }),
    progress: async ({ id }: { id: number }) =>
      (await call('bakingProgress', { token, params: { id } })).data,
    async download(name: 'starterWorkbook' | 'projectWorkbook', options: CallOptions = {}) {
      const { data } = await call(name, { token, params: { project: 'kalda' }, ...options });
      const { pathname, search } = new URL(data.url);
      const { headers, rawPayload } = await server.app.inject(pathname + search);
      return {
        name: /filename="(.*?)"/.exec(String(headers['content-disposition']))?.[1],
        bytes: rawPayload,
      };
    },
  };
}
