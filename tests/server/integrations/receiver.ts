import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A webhook's receiver on loopback, for one test. `answer` may leave a request hanging. */
export async function startReceiver(
  answer: (reply: ServerResponse, count: number) => unknown = (reply) => reply.end(),
) {
  const received: { headers: IncomingHttpHeaders; body: string }[] = [];
  let connections = 0;
  const server = createServer(async (request, reply) => {
    const body = Buffer.concat(await request.toArray()).toString();
    answer(reply, received.push({ headers: request.headers, body }));
  });
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return {
    ...{ port, received, url: `http://127.0.0.1:${port}/hook` },
    connections: () => connections,
    events: () => received.map(({ body }) => JSON.parse(body)),
  };
}
