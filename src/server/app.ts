import compress from '@fastify/compress';
import etag from '@fastify/etag';
import fastify, { type FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { ZodType } from 'zod';
import { answerClientLinks } from './accounts/client-links';
import { serveAccounts } from './accounts/routes';
import { answerStaffChanges } from './accounts/staff-list';
import { createApi } from './base/http/api';
import { sendFailure } from './base/http/api-error';
import { proxyTrust } from './base/http/client-address';
import { MAX_BODY_BYTES } from './base/http/json-bodies';
import { linkOrigin } from './base/http/public-origin';
import { closeStalledTransfers } from './base/http/stalls';
import { logOptions, REQUEST_ID, type LogStream } from './base/log';
import { packagePath } from './base/package-files';
import { createRateLimiter } from './base/rate-limiter';
import type { Settings } from './base/settings';
import type { Storage } from './base/storage';
import type { BuyerContext } from './buyers/context';
import { answerApartmentEdits } from './buyers/edits';
import { answerInvitations } from './buyers/invite';
import { removeMailLog } from './buyers/mail-log';
import { moveBuyer } from './buyers/move-buyer';
import { createCatalogues, type Catalogues } from './catalogue/catalogues';
import { answerPublicCalls } from './catalogue/public-routes';
import { cacheFirstRooms } from './catalogue/reply-cache';
import type { ServerContext } from './context';
import { answerApiKeys } from './integrations/api-keys';
import { answerRecords } from './integrations/records';
import { answerWebhooks } from './integrations/webhooks';
import { leadRecorder } from './leads/record-lead';
import { answerLeads } from './leads/routes';
import { answerNoticeChoices } from './notices/routes';
import { answerChanges } from './ordering/change-routes';
import { answerClosings } from './ordering/closing-routes';
import { answerConfirm } from './ordering/confirm';
import { answerVoid } from './ordering/void-order';
import { serveDownloads } from './packages/downloads';
import { keptDesigns } from './packages/kept-designs';
import { answerPackages } from './packages/routes';
import { answerDeleteAccount } from './personal-data/delete-account';
import { answerExportAccount } from './personal-data/export-account';
import { servePictures } from './pictures/routes';
import { answerProjectCalls } from './publishing/project-routes';
import { serveWorkbooks } from './publishing/routes';
import { answerAuditTrail } from './reports/audit-trail';
import { readBoard } from './reports/board/read-board';
import { answerBoard } from './reports/board/routes';
import { answerChoices } from './reports/choices';
import { answerCustomerSearch } from './reports/customers';
import { answerMails } from './reports/mails';
import { answerInsights } from './reports/insights/routes';
import { answerInvoices } from './reports/invoices/routes';
import { answerOrderList } from './reports/order-list/routes';
import { openSpreadsheets } from './reports/order-list/spreadsheets';
import { answerPurchases } from './reports/purchases/routes';
import { serveCardPages } from './reports/room-cards/card-page';
import { answerRoomCards } from './reports/room-cards/routes';
import { answerGuestLink } from './sharing/guest-link';
import { serveShortLinks } from './sharing/short-link-pages';
import { answerBuyersRequests } from './requests/buyer-routes';
import { answerOfficeRequests } from './requests/office-routes';
import { answerShortLink } from './sharing/short-links';
import { serveSetUp } from './set-up/routes';
import { serveElementFiles } from './site/element-files';
import { serveHealth } from './site/health';
import { serveHelp } from './site/help/routes';
import { serveHostPage } from './site/host-page';
import { serveLegends } from './site/legends';
import { serveOpenApi } from './site/openapi';
import { answerErrorReports } from './site/pages/error-reports';
import { answerLanding } from './site/pages/landing';
import { answerMaterials } from './site/pages/materials';
import { answerTerms } from './site/terms';
import { serveWordPressPlugin } from './site/wordpress-plugin';
import { answerPrivateCalls } from './spec-api/routes';

export interface AppOptions {
  /** Standard output by default. */
  log?: LogStream;
  /** To share one copy of each catalogue with the server's workers. */
  catalogues?: Catalogues;
  /** How long a client may be silent in the middle of a transfer. */
  stallMs?: number;
  addRoutes?: (app: FastifyInstance) => void;
}

/** Every route of the server, not yet listening. */
export async function createApp(
  settings: Settings,
  storage: Storage,
  options: AppOptions = {},
): Promise<FastifyInstance> {
  const { db } = storage;
  const publicDir = packagePath('dist/public');
  const isHttps = settings.publicUrl?.startsWith('https:');
  const app = fastify({
    ...logOptions(settings, options.log),
    trustProxy: proxyTrust(settings),
    bodyLimit: MAX_BODY_BYTES,
    frameworkErrors: sendFailure,
    forceCloseConnections: true,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler<ZodType>((route) => oncePerFrozenReply(serializerCompiler(route)));
  closeStalledTransfers(app, options.stallMs);
  app.setErrorHandler(sendFailure);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID, request.id);
    reply.header('x-content-type-options', 'nosniff');
    if (isHttps) reply.header('strict-transport-security', 'max-age=31536000');
    done();
  });
  await app.register(etag, { weak: true });
  cacheFirstRooms(app, db);
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await serveOpenApi(app);

  const answer = await createApi(app, db, settings);
  const { catalogues = createCatalogues(db) } = options;
  const context: ServerContext = {
    settings,
    storage,
    db,
    catalogues,
    limiter: createRateLimiter(db, settings),
    linkOrigin: () => linkOrigin(settings, app),
  };
  answerPublicCalls(answer, context);
  answerPrivateCalls(answer, context);
  serveLegends(app, answer, context);
  answerTerms(answer, context);
  serveHelp(app, answer, context);
  answerMaterials(answer, context);
  answerLanding(answer, context);
  answerErrorReports(answer, context, app.log);
  const emailContext = { ...context, onEmailMoved: moveBuyer, keptDesigns };
  serveAccounts(app, answer, emailContext);
  answerClientLinks(answer, context);
  answerStaffChanges(answer, emailContext);
  serveSetUp(app, emailContext);
  answerExportAccount(answer, context);
  answerDeleteAccount(answer, context);
  answerShortLink(answer, context);
  answerGuestLink(answer, context);
  serveShortLinks(app, context);
  answerPackages(answer, context, leadRecorder(settings));
  answerConfirm(answer, context);
  answerChanges(answer, context);
  answerClosings(answer, context);
  answerBuyersRequests(answer, context);
  answerOfficeRequests(answer, context);
  answerVoid(answer, context);
  serveDownloads(app, answer, context);
  serveWorkbooks(app, answer, context);
  answerProjectCalls(answer, context, removeMailLog);
  answerBoard(answer, context);
  const buyerContext: BuyerContext = {
    ...context,
    readBoard: (...of) => readBoard(context, ...of),
  };
  answerApartmentEdits(answer, buyerContext);
  answerInvitations(answer, buyerContext);
  answerCustomerSearch(answer, context);
  answerMails(answer, context);
  answerAuditTrail(answer, context);
  answerChoices(answer, context);
  const spreadsheets = openSpreadsheets(app, storage);
  answerOrderList(answer, context, spreadsheets);
  answerPurchases(answer, context, spreadsheets);
  answerInvoices(answer, context, spreadsheets);
  answerRoomCards(answer, context);
  serveCardPages(app, context);
  answerInsights(answer, context);
  answerLeads(answer, context, spreadsheets);
  answerNoticeChoices(answer, context);
  answerWebhooks(answer, context);
  answerApiKeys(answer, context);
  answerRecords(answer, context);
  options.addRoutes?.(app);

  serveHealth(app, context);
  servePictures(app, storage);
  await serveElementFiles(app, { settings, files: storage.files, publicDir });
  serveWordPressPlugin(app, settings);
  await serveHostPage(app, { ...context, publicDir });
  return app;
}

/** A route that keeps a large reply freezes it, and it is then checked and written only once. */
function oncePerFrozenReply(serialize: (reply: object) => string): (reply: object) => string {
  const texts = new WeakMap<object, string>();
  return (reply) => {
    const text = texts.get(reply) ?? serialize(reply);
    if (Object.isFrozen(reply)) texts.set(reply, text);
    return text;
  };
}
