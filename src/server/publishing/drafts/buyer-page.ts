import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { CATALOGUE_PATHS } from '../../../contract/catalogue-paths';
import { PAGE_PATHS } from '../../../contract/page-paths';
import { startQuery } from '../../../contract/start';
import { draftPage, unfitDraftPage } from '../../../documents/draft-page';
import { firstOf } from '../../../domain/by-code';
import type { Catalogue } from '../../../domain/catalogue/catalogue';
import { measuredLayout } from '../../../domain/catalogue/measured-layout';
import { isLocale, type Locale } from '../../../domain/language';
import { catalogueOf } from '../../../workbook/merging/as-rows';
import { findingsBrought } from '../../../workbook/merging/check-rows';
import { ApiError } from '../../base/http/api-error';
import { publicOrigin } from '../../base/http/public-origin';
import { cataloguesIn } from '../../catalogue/catalogues';
import { findStart } from '../../catalogue/find-start';
import { legendsOf } from '../../catalogue/legends/legends';
import { startReply } from '../../catalogue/public-routes';
import type { Stored, StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { queuePictures } from '../../pictures/queue-pictures';
import { readDraft, type Draft } from './stored-draft';

const ROOT = '/draft';
const SECRET = /^[\da-f]{64}$/;

type Request = FastifyRequest<{ Params: { secret: string }; Querystring: { lang?: string } }>;

export function buyerPagePath({ secret }: Draft, locale: Locale | undefined): string {
  return `${ROOT}/${secret}${locale ? `?lang=${locale}` : ''}`;
}

/**
 * The element, unchanged, with this address as its server. It gets the draft where it would get
 * the catalogue, and can store nothing.
 */
export function serveBuyerPages(app: FastifyInstance, context: ServerContext): void {
  const { db, storage, settings } = context;
  const kept = new LRUCache<string, StoredCatalogue>({ max: 4 });

  async function catalogueFor({ params }: Request): Promise<StoredCatalogue | 'gone' | 'unfit'> {
    const record = await db
      .selectFrom('catalogue_drafts')
      .innerJoin('users', 'users.id', 'user_id')
      .selectAll('catalogue_drafts')
      .select('company_id')
      .where((row) => row.and({ secret: SECRET.exec(params.secret)?.[0] ?? '', role: 'admin' }))
      .executeTakeFirst();
    if (!record) return 'gone';
    const key = `${record.secret} ${record.counter}`;
    if (!kept.has(key)) {
      const { base, rows } = await readDraft(context, record);
      if (findingsBrought(base, rows).problems.length > 0) return 'unfit';
      const catalogue = withIds(catalogueOf(rows), record.company_id);
      await queuePictures(storage, catalogue);
      kept.set(key, catalogue);
    }
    return kept.get(key) as StoredCatalogue;
  }

  async function requireCatalogue(request: Request): Promise<StoredCatalogue> {
    const catalogue = await catalogueFor(request);
    if (typeof catalogue === 'string') throw new ApiError('content-not-found');
    return catalogue;
  }

  void app.register(
    (scope, _, done) => {
      const hidden = { schema: { hide: true } };
      scope.addHook('onRequest', (_request, reply, next) => {
        reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
        next();
      });

      scope.get('', hidden, async (request: Request, reply) => {
        const locale = isLocale(request.query.lang) ? request.query.lang : undefined;
        const catalogue = await catalogueFor(request);
        const origin = publicOrigin(settings, request);
        reply.type('text/html; charset=utf-8').headers({
          'content-security-policy': `default-src ${origin} data: blob:; script-src ${origin}; style-src ${origin} 'unsafe-inline'; frame-ancestors 'none'`,
          'referrer-policy': 'no-referrer',
        });
        if (typeof catalogue === 'string')
          return reply
            .status(catalogue === 'gone' ? 404 : 409)
            .send(unfitDraftPage(catalogue, locale));
        return draftPage(catalogue, origin, `${ROOT}/${request.params.secret}`, locale);
      });

      scope.get(CATALOGUE_PATHS.start, hidden, async (request: Request) => {
        const catalogue = await requireCatalogue(request);
        const { building, apartment, layout } = startQuery.safeParse(request.query).data ?? {};
        const query = { building, apartment, layout, project: String(catalogue.project.id) };
        const start = await findStart(
          db,
          cataloguesIn(() => Promise.resolve([catalogue])),
          query,
        );
        const origin = publicOrigin(settings, request);
        const { company } = catalogue;
        // Every language can be tried here, and the page counts as one of the company's.
        const trial = { ...company, origins: [origin], germanOrigins: [origin] };
        return {
          data: startReply({ ...start, site: { company: trial, origin } }, origin, settings),
        };
      });

      scope.get(CATALOGUE_PATHS.legends, hidden, async (request: Request) => ({
        data: legendsOf((await requireCatalogue(request)).symbols, publicOrigin(settings, request)),
      }));

      for (const path of [CATALOGUE_PATHS.terms, PAGE_PATHS.help]) {
        scope.get(path, hidden, async (request: Request, reply) => {
          const { url, company, company_id, ...rest } = request.query as Record<string, string>;
          const { id } = (await requireCatalogue(request)).company;
          return reply.redirect(
            `${path}?${new URLSearchParams({ ...rest, company_id: String(id) })}`,
          );
        });
      }

      scope.all('/api/*', hidden, () => {
        throw new ApiError('only-a-draft');
      });
      done();
    },
    { prefix: `${ROOT}/:secret` },
  );
}

/** Replies name things by ids, which a draft has none of. These hold until its next edit. */
function withIds(catalogue: Catalogue, companyId: number): StoredCatalogue {
  const numbered = <Thing>(things: Thing[], first = 1): Stored<Thing>[] =>
    things.map((thing, index) => ({ ...thing, id: first + index }));
  let next = 1;
  const counted = <Thing>(things: Thing[]): Stored<Thing>[] =>
    numbered(things, (next += things.length) - things.length);
  const apartments = counted(catalogue.apartments);
  const layouts = numbered(catalogue.layouts).map((one) => ({ ...one, rooms: counted(one.rooms) }));
  const buildings = [...new Set(apartments.map(({ building }) => building))];
  let variantId = 0;
  return {
    ...catalogue,
    ...{ generation: 0, isArchived: false, layouts, packages: numbered(catalogue.packages) },
    company: { ...catalogue.company, id: companyId },
    project: { ...catalogue.project, id: 1 },
    groups: numbered(catalogue.groups).map((one) => ({ ...one, options: counted(one.options) })),
    apartments: apartments.map((apartment) => ({
      ...apartment,
      buildingId: buildings.indexOf(apartment.building) + 1,
      variants: apartment.layouts.map((code) => ({
        id: ++variantId,
        layout: measuredLayout(
          catalogue,
          firstOf(layouts.filter((one) => one.code === code)),
          apartment,
        ),
      })),
    })),
  };
}
