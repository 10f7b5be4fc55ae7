import type { FastifyInstance } from 'fastify';

export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_LARGE_BODY_BYTES = 512 * 1024;

/** Clients send the JSON content type on every request, also on those without a body. */
export function acceptEmptyJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null) : void parse(request, body, done)),
  );
  app.addHook('preValidation', (request, _reply, done) => {
    request.body ??= {};
    done();
  });
}
