import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { officeCompanyPage } from '../../documents/office-company-page';
import { isLocale } from '../../domain/language';
import { readRouteText } from '../../domain/route-text';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { isOurHost, linkOrigin, originOf, publicOrigin } from '../base/http/public-origin';
import type { Settings } from '../base/settings';
import type { Catalogues } from '../catalogue/catalogues';
import { findCompany, siteOf, type CompanySite } from '../catalogue/find-company';
import { companyReply } from '../catalogue/replies/company';
import { pictureAddresses } from '../pictures/addresses';

const OFFICE = /^(?:\/([a-z]{2}))?\/office(?:\/[\w/]*)?(?=\?|$)/;

const NOT_PAGES = /^\/(api|assets|files|media|symbols)(\/|\?|$)/;

/** Answers every path that nothing else does, with the company written into the page. */
export async function serveHostPage(
  app: FastifyInstance,
  context: { db: Database; catalogues: Catalogues; settings: Settings; publicDir: string },
): Promise<void> {
  const { db, catalogues, settings } = context;
  const page = await readFile(path.join(context.publicDir, 'index.html'), 'utf8');

  async function siteAtHost(host: string): Promise<CompanySite | undefined> {
    for (const scheme of ['https', 'http']) {
      const origin = originOf(`${scheme}://${host}`);
      // Our host serves every company, even if one listed it before it became ours.
      if (!origin || isOurHost(origin, linkOrigin(settings, app))) return undefined;
      const site = await findCompany(db, origin);
      if (site) return site;
    }
    return undefined;
  }

  async function siteFor(request: FastifyRequest): Promise<CompanySite | undefined> {
    const ownDomain = await siteAtHost(request.host);
    if (ownDomain) return ownDomain;
    const { query } = readRouteText(request.url);
    const company = query.get('company')?.replaceAll('\0', '');
    if (company) return findCompany(db, company);
    const project = query.get('project') ?? '';
    const [catalogue] = asId(project) === undefined ? [] : await catalogues.list({ project });
    return catalogue && siteOf(catalogue.company);
  }

  /** The office is some company's. On a server with only one, there is nothing to ask. */
  async function askForCompany(
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const typed = readRouteText(request.url).query.get('company') ?? '';
    const [route = '', language] = OFFICE.exec(request.url) ?? [];
    const [only, another] = await db.selectFrom('companies').select('code').limit(2).execute();
    reply.header('cache-control', 'no-cache');
    if (only && !another && !typed) {
      return reply.redirect(`${route}?${new URLSearchParams({ company: only.code })}`);
    }
    return reply
      .status(typed ? 404 : 200)
      .type('text/html; charset=utf-8')
      .send(officeCompanyPage(typed, isLocale(language) ? language : undefined));
  }

  app.setNotFoundHandler(async (request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !NOT_PAGES.test(request.url);
    if (!isPage) throw new ApiError('not-found');

    const site = await siteFor(request);
    if (!site && OFFICE.test(request.url)) return askForCompany(request, reply);
    const pictures = pictureAddresses(publicOrigin(settings, request));
    const company = site && companyReply(site, pictures, settings);
    // Escaping `<` keeps a company's name from closing the script element that holds it.
    const json = JSON.stringify(company ?? null).replaceAll('<', '\\u003c');
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .headers(pageHeaders(settings, site?.company.origins ?? []))
      .send(page.replace('"COMPANY"', () => json));
  });
}

/**
 * For the host page alone: on scripts and pictures, some of these would shut other sites out.
 * On a company's own domain the page still takes those from PUBLIC_URL.
 */
function pageHeaders({ publicUrl }: Settings, framers: string[]): Record<string, string> {
  const ours = publicUrl ? `'self' ${publicUrl}` : "'self'";
  const policy = [
    "default-src 'none'",
    `script-src ${ours}`,
    `style-src ${ours}`,
    `img-src ${ours} data: blob:`,
    `media-src ${ours}`,
    `connect-src ${ours}`,
    "base-uri 'none'",
    "form-action 'self'",
    ["frame-ancestors 'self'", ...framers].join(' '),
  ];
  return {
    'content-security-policy': policy.join('; '),
    'cross-origin-opener-policy': 'same-origin',
    // The page's address may hold a mailed token.
    'referrer-policy': 'strict-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
  };
}
