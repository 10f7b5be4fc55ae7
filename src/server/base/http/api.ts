import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import type { ZodType } from 'zod';
import type { Endpoint } from '../../../contract/endpoint';
import {
  ENDPOINTS,
  PATHS,
  type BodyOf,
  type EndpointName,
  type ParamsOf,
  type QueryOf,
  type ReplyOf,
} from '../../../contract/endpoints';
import { isStaff } from '../../../domain/account';
import type { Locale } from '../../../domain/language';
import type { Database } from '../database/open';
import { mapInTurns } from '../in-turns';
import type { Settings } from '../settings';
import { ApiError, requestLocale } from './api-error';
import { findKeyHolder, type Reader } from './api-key';
import { findCaller, type Caller } from './caller';
import { clientAddress } from './client-address';
import { allowCrossOrigin } from './cross-origin';
import { acceptEmptyJsonBodies, MAX_LARGE_BODY_BYTES } from './json-bodies';
import { isFromOurPage, publicOrigin } from './public-origin';
import { routeSchema } from './route-schema';
import { readUpload, type UploadedFile } from './uploads';

/** Refuses an origin that is not the company's. Gives the caller, if the company has one here. */
export type Admit = (company: { id: number; origins: string[] }) => Caller | undefined;

export interface Call<Name extends EndpointName> {
  params: ParamsOf<Name>;
  query: QueryOf<Name>;
  body: BodyOf<Name>;
  /** Empty unless the endpoint takes an `upload`. */
  files: UploadedFile[];
  locale: Locale | undefined;
  /** The client's network address, for rate limits. */
  client: string;
  /** For a private call that names no company: its token's, or else its origin. */
  impliedCompany: string | undefined;
  /** What the addresses in the reply begin with. It may come from the request: never mail it. */
  serverOrigin: string;
  /** For a POST that begins a session: whether no company's site made it. */
  isHosted: boolean;
  /** Already admitted to their own company. A `private` call gets its caller from `admit`. */
  caller: (typeof ENDPOINTS)[Name]['access'] extends 'public' | 'private'
    ? undefined
    : (typeof ENDPOINTS)[Name]['access'] extends 'reader'
      ? Reader
      : Caller;
  /** To be called as soon as it is known whose data is asked for, and before any effect. */
  admit: Admit;
}

/** Answers one of the contract's endpoints, with the access that the contract gives it. */
export type Answer = <Name extends EndpointName>(
  name: Name,
  handler: (call: Call<Name>) => Promise<ReplyOf<Name>>,
) => void;

/** Caches keep the reply but ask with its ETag each time, so a new price shows at once. */
const PUBLIC_CACHING = 'public, max-age=0, must-revalidate';

function checkRights(access: Endpoint['access'], { user, isHosted }: Caller): void {
  if (access !== 'account' && !user.email_verified_at) throw new ApiError('email-not-verified');
  if (access === 'account' || access === 'verified') return;
  if (access === 'admin' && user.role !== 'admin') throw new ApiError('admin-only');
  if (!isStaff([user.role])) throw new ApiError('staff-only');
  if (access !== 'helper' && !isHosted) throw new ApiError('hosted-page-only');
}

export async function createApi(
  app: FastifyInstance,
  db: Database,
  settings: Settings,
): Promise<Answer> {
  acceptEmptyJsonBodies(app);
  await allowCrossOrigin(app, db, settings);

  function checkOrigin(request: FastifyRequest, reply: FastifyReply, allowed: string[]): void {
    const { origin } = request.headers;
    if (!origin || origin === publicOrigin(settings, request) || allowed.includes(origin)) return;
    reply.removeHeader('access-control-allow-origin');
    throw new ApiError('origin-not-allowed', origin);
  }

  return <Name extends EndpointName>(
    name: Name,
    handler: (call: Call<Name>) => Promise<ReplyOf<Name>>,
  ) => {
    const endpoint: Endpoint = ENDPOINTS[name];
    const isPublic = endpoint.access === 'public';
    const needsAccount = !isPublic && endpoint.access !== 'private';
    const route: RouteOptions = {
      method: endpoint.method,
      url: PATHS[name],
      schema: routeSchema(name, endpoint),
      // Fastify would check a form's fields before they are read. `readUpload` checks them.
      validatorCompiler: (part) =>
        endpoint.upload && part.httpPart === 'body' ? () => true : validatorCompiler(part as never),
      bodyLimit: endpoint.isLarge && MAX_LARGE_BODY_BYTES,
      // Some private GETs have effects, which a HEAD must not.
      exposeHeadRoute: isPublic,
      // A caller without access learns that first, whatever else is wrong with the request.
      attachValidation: true,
      preValidation(request, _, done) {
        dropEmptyIds(request);
        done();
      },
      async handler(request, reply) {
        const caller = isPublic ? undefined : await findCaller(db, request.headers.authorization);
        let isAdmitted = isPublic;
        const admit: Admit = (company) => {
          checkOrigin(request, reply, company.origins);
          const member = caller?.company.id === company.id ? caller : undefined;
          if (needsAccount && !member) throw new ApiError('unauthenticated');
          isAdmitted = true;
          return member;
        };
        const keyHolder =
          endpoint.access === 'reader'
            ? await findKeyHolder(db, request.headers.authorization)
            : undefined;
        if (keyHolder) {
          checkOrigin(request, reply, keyHolder.company.origins);
          isAdmitted = true;
        } else if (needsAccount) {
          if (!caller) throw new ApiError('unauthenticated');
          admit(caller.company);
          checkRights(endpoint.access, caller);
        }
        if (request.validationError) throw request.validationError;
        const { body, files } = await readUpload(request, endpoint);

        const answer = await handler({
          params: request.params as ParamsOf<Name>,
          query: request.query as QueryOf<Name>,
          body: body as BodyOf<Name>,
          files,
          locale: requestLocale(request),
          client: isPublic ? '' : clientAddress(request.ip),
          impliedCompany: caller ? String(caller.company.id) : request.headers.origin,
          serverOrigin: publicOrigin(settings, request),
          isHosted: isFromOurPage(settings, request),
          caller: (needsAccount ? (keyHolder ?? caller) : undefined) as Call<Name>['caller'],
          admit,
        });
        if (!isAdmitted) throw new Error(`"${name}" answered without admit()`);
        reply.header('cache-control', isPublic ? PUBLIC_CACHING : 'no-store');
        if (!endpoint.longList) return answer;
        reply.type('application/json; charset=utf-8');
        return jsonInTurns(endpoint.reply, answer as ListReply, endpoint.longList);
      },
    };
    if (!endpoint.upload) return void app.route(route);
    // In a scope of its own, so that every other call still refuses a form.
    void app.register(async (scope) => {
      await scope.register(multipart);
      scope.route(route);
    });
  };
}

interface ListReply {
  data: Record<string, unknown>;
}

/** Checks and writes a reply as Fastify would, but its list one item at a time. */
async function jsonInTurns(schema: ZodType, { data }: ListReply, list: string): Promise<string> {
  const checked = (items: unknown[]): ListReply['data'] =>
    (schema.encode({ data: { ...data, [list]: items } }) as ListReply).data;
  const items = await mapInTurns(data[list] as unknown[], (item) =>
    JSON.stringify(checked([item])[list]).slice(1, -1),
  );
  const rest = JSON.stringify({ ...checked([]), [list]: undefined }).slice(1, -1);
  return `{"data":{${rest}${rest && ','}"${list}":[${items.join()}]}}`;
}

/** A client sends a filter that is not set as `project_id=`, which would be read as the id 0. */
function dropEmptyIds({ query }: FastifyRequest): void {
  const parameters = query as Record<string, unknown>;
  for (const [name, value] of Object.entries(parameters)) {
    if (value === '' && /_id$|^customer$/.test(name)) parameters[name] = undefined;
  }
}
