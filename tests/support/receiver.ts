import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A webhook's receiver on loopback. `answer` may leave a request hanging. */
export async function startReceiver(
  answer: (reply: ServerResponse, count: number) => unknown = (reply) => reply.end(),
) {
  const received: { headers: Record<string, string>; body: string }[] = [];
  let connections = 0;
  const server = createServer(async (request, reply) => {
    const body = Buffer.concat(await request.toArray()).toString();
    answer(reply, received.push({ headers: request.headers as Record<string, string>, body }));
  });
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    ...{ port, received, url: `http://127.0.0.1:${port}/hook` },
    stop: () => server.close().closeAllConnections(),
    connections: () => connections,
    events: () => received.map(({ body }) => JSON.parse(body)),
  };
}
