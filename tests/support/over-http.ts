import { accountsOn } from './accounts';
import type { Person } from './packages';
import type { TestServer } from './server';

/** Makes the calls of tests/support go to a listening server. */
export function overHttp(site: TestServer, origin: () => string) {
  async function send({ url, query = {}, method = 'GET', headers = {}, payload }) {
    const { pathname, search } = new URL(url, origin());
    const address = origin() + pathname + (search || `?${new URLSearchParams(query)}`);
    const reply = await fetch(address, { method, headers, body: payload });
    const bytes = Buffer.from(await reply.arrayBuffer());
    const text = bytes.toString();
    const body = reply.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    const { status } = reply;
    return {
      status,
      headers: Object.fromEntries(reply.headers),
      bytes,
      text,
      body,
      data: body?.data,
    };
  }
  const get = (url: string, headers = {}) => send({ url, headers });
  const server = { ...site, send, get };
  const accounts = accountsOn(server);
  return {
    ...server,
    accounts,
    call: accounts.call,
    /** Nothing while it is still being made. */
    async pdf({ token }: Pick<Person, 'token'>, id: number) {
      const { data } = await accounts.call('packagePdf', { token, params: { id } });
      return data && (await get(data.url)).bytes;
    },
  };
}
