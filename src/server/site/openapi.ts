import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { version } from '../../../package.json';
import { WEBHOOK_BODIES } from '../../contract/webhook-events';

/** Must come before the routes that it describes. */
export async function serveOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Home Designer', version },
      tags: [
        { name: 'public', description: 'The same for everyone: any origin may read and cache it' },
        { name: 'private', description: "Never stored, and only for the company's own origins" },
        { name: 'account', description: 'Private, and needs a bearer token' },
        { name: 'verified', description: "Private, and needs a verified account's bearer token" },
        { name: 'staff', description: 'Verified, with the role designer or admin' },
        { name: 'admin', description: 'Verified, with the role admin' },
        { name: 'reader', description: "For staff, and for programs with a company's API key" },
      ],
      webhooks: describeWebhooks(),
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer' },
          apiKey: {
            type: 'http',
            scheme: 'bearer',
            description: 'A read-only key from the office',
          },
        },
      },
    },
    transform: jsonSchemaTransform,
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}

const WEBHOOK_HEADERS = {
  'webhook-id': 'The same in every try, by which a receiver knows a repeat',
  'webhook-timestamp': 'Of this try, in seconds since 1970',
  'webhook-signature': 'As Standard Webhooks defines it, with the secret from `addWebhook`',
};

function describeWebhooks(): Record<string, object> {
  const parameters = Object.entries(WEBHOOK_HEADERS).map(([name, description]) => ({
    ...{ name, description, in: 'header', required: true },
    schema: { type: 'string' },
  }));
  const responses = {
    '2XX': { description: 'Delivered. After any other answer it is sent again' },
  };
  const entries = Object.entries(WEBHOOK_BODIES).map(([type, { summary, data }]) => {
    const body = z.object({ type: z.literal(type), timestamp: z.iso.datetime(), data });
    // As input, which leaves a later release free to add fields.
    const content = { 'application/json': { schema: z.toJSONSchema(body, { io: 'input' }) } };
    const post = { summary, parameters, requestBody: { required: true, content }, responses };
    return [type, { post }] as const;
  });
  return Object.fromEntries(entries);
}
