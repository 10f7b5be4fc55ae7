import type { FastifyInstance } from 'fastify';
import { HOUR, SECOND } from '../instants';

// docs/reference/limits.md states these.
const STALL_MS = 30 * SECOND;
/** The largest workbook, at 1 Mbit/s. A client that trickles is never silent for long. */
const LONGEST_REQUEST_MS = HOUR;

/** Closes a connection whose client has stopped sending its request, or reading the reply. */
export function closeStalledTransfers({ server }: FastifyInstance, stallMs = STALL_MS): void {
  server.requestTimeout = LONGEST_REQUEST_MS;
  server.timeout = stallMs;
  server.on('request', (request, response) => {
    // With this listener Node.js closes nothing itself, so our own long work is no stall.
    response.on('timeout', () => {
      if (!request.complete || response.headersSent) request.socket.destroy();
    });
  });
}
