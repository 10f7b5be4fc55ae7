import type { FastifyInstance } from 'fastify';
import type { ParamsOf } from '../../contract/endpoints';
import { pdfFileName } from '../../documents/pdf/names';
import type { PdfContent } from '../../documents/pdf/paper';
import { wordsIn } from '../../documents/pdf/wording';
import { firstOf } from '../../domain/by-code';
import { textIn, type Locale } from '../../domain/language';
import { presentSale } from '../../domain/order/revisions';
import { actFor, type Acting } from '../accounts/acting';
import type { UserRow } from '../base/database/account-tables';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { MINUTE } from '../base/instants';
import { storedApartments } from '../catalogue/apartments';
import type { ServerContext } from '../context';
import { storedAttachment } from '../files/attachments';
import { openPrinter } from '../files/printer';
import { sendDownloads } from '../files/send-download';
import { downloadReply, type StoredFile } from '../files/signed-links';
import { keepTemporarily } from '../files/temporary-files';
import { acceptedFile } from '../orders/accepted-lines';
import { openStagesIn } from '../orders/agreed-prices';
import { handOverContent } from '../orders/hand-over';
import { isVoid, orderPdf } from '../orders/order-pdf';
import { draftContent, standingContent } from '../orders/pdf-contents';
import { companysOrder } from '../orders/project-orders';
import { maySeeOrder } from '../orders/standings';
import type { StoredOrder } from '../orders/stored-order';
import { buildSheet } from './build-sheet';
import { listPackages } from './dashboard/list-packages';
import {
  findPackage,
  findSpecial,
  isCompanyPackage,
  titleOf,
  type FoundPackage,
} from './find-package';
import { designFor, type PackageDesign } from './package-design';
import { requestedDesign } from './requested-design';
import type { StoredSpecial } from './stored-package';

// docs/reference/limits.md states this.
const PRINTS_BY_USER = { max: 30, windowMs: 10 * MINUTE };

export function serveDownloads(app: FastifyInstance, answer: Answer, context: ServerContext): void {
  const { storage, db, limiter } = context;
  const printer = openPrinter(storage);
  app.addHook('onClose', () => printer.close());

  async function printed(
    actor: UserRow,
    content: PdfContent,
    ending?: string,
  ): Promise<StoredFile> {
    await limiter.enforce({ key: ['prints', actor.id], ...PRINTS_BY_USER });
    const file = await keepTemporarily(storage, await printer.print(content));
    const name = pdfFileName(content.sheet, content.locale, ending);
    return { file, name, type: 'application/pdf' };
  }

  async function unconfirmedPdf(
    acting: Acting,
    designed: PackageDesign,
    locale: Locale = acting.user.locale,
  ): Promise<StoredFile> {
    const sheet = await buildSheet(acting, designed);
    const { timezone } = designed.apartmentLayout.catalogue.project;
    return printed(acting.actor, draftContent(sheet, designed.order, { locale, timezone }));
  }

  /** By default the stored PDF of an order's only revision, and else the order as it stands. */
  async function orderPaper(
    { actor, user }: Pick<Acting, 'actor' | 'user'>,
    order: StoredOrder,
    locale: Locale = user.locale,
    which: number | 'standing' = order.revisions.length === 1 ? 1 : 'standing',
  ): Promise<StoredFile> {
    if (which === 'standing') {
      const content = standingContent(order, locale, await isVoid(db, order.id));
      return printed(actor, content, wordsIn(locale)('standingFile'));
    }
    const record = order.revisions.find(({ number }) => number === which);
    if (!record) throw new ApiError('not-found');
    return orderPdf(storage, { id: order.id, record });
  }

  answer('orderPdf', async (call) => {
    const { company, user } = call.caller;
    const order = await companysOrder(db, company.id, call.params.id);
    const pdf = await orderPaper({ actor: user, user }, order, call.locale, call.query.revision);
    return downloadReply(db, call, pdf);
  });

  answer('standingPdf', async (call) => {
    const acting = await actFor(context, call.caller, call.query.user_id);
    const order = await ownOrder(acting, call.params.id);
    return downloadReply(db, call, await orderPaper(acting, order, call.locale, 'standing'));
  });

  answer('handOverPdf', async (call) => {
    const acting = await actFor(context, call.caller, call.query.user_id);
    const order = await ownOrder(acting, call.params.id);
    if (hasOpenStages(acting, order)) throw new ApiError('stages-open');
    const locale = call.locale ?? acting.user.locale;
    const content = await handOverContent(db, order, locale);
    const pdf = await printed(acting.actor, content, wordsIn(locale)('handOverFile'));
    return downloadReply(db, call, pdf);
  });

  answer('revisionPdf', async (call) => {
    const acting = await actFor(context, call.caller, call.query.user_id);
    const order = await ownOrder(acting, call.params.id);
    const sale = { ...order, revisions: presentSale(order.revisions) };
    return downloadReply(db, call, await orderPaper(acting, sale, call.locale, call.params.number));
  });

  answer('packagePdf', async (call) => {
    const { params, query, caller, locale } = call;
    const acting = await actFor(context, caller, query.user_id);
    const found = await findListed(acting, params.id, query.apartment_layout_id);
    const order = found.saved?.order;
    const pdf = order
      ? orderPaper(acting, order, locale)
      : unconfirmedPdf(acting, await designFor(acting, found), locale);
    return downloadReply(db, call, await pdf);
  });

  answer('designPdf', async (call) => {
    const acting = await actFor(context, call.caller, call.body.user_id);
    const designed = await requestedDesign(acting, call.body);
    const locale = call.locale ?? acting.user.locale;
    // As on the screen, or two papers with different totals would bear one package's name.
    const name =
      designed.isChanged && !call.body.name
        ? wordsIn(locale)('changed', { name: textIn(titleOf(designed.source), locale) })
        : designed.name;
    return downloadReply(db, call, await unconfirmedPdf(acting, { ...designed, name }, locale));
  });

  answer('specialFile', async (call) => {
    const acting = await actFor(context, call.caller);
    const attachment =
      (await acceptedFile(acting, call.params)) ?? (await savedFile(acting, call.params));
    if (!attachment) throw new ApiError('package-not-found');
    return downloadReply(db, call, storedAttachment(attachment));
  });

  sendDownloads(app, storage);
}

/** One that is void, or another buyer's, is as good as missing. */
async function ownOrder(acting: Acting, id: number): Promise<StoredOrder> {
  const { db, actor } = acting;
  const order = await companysOrder(db, actor.company_id, id);
  const apartment = firstOf(await storedApartments(db, [order.apartmentId]));
  if (!maySeeOrder(acting, apartment, order) || (await isVoid(db, order.id))) {
    throw new ApiError('not-found');
  }
  return order;
}

/** Nothing is open in an apartment that has left the workbook. */
function hasOpenStages({ catalogues }: Acting, order: StoredOrder): boolean {
  return catalogues.some((catalogue) => {
    const apartment = catalogue.apartments.find(({ id }) => id === order.apartmentId);
    return apartment && openStagesIn({ catalogue, apartment }, order).length > 0;
  });
}

async function savedFile(
  acting: Acting,
  params: ParamsOf<'specialFile'>,
): Promise<StoredSpecial['files'][number] | undefined> {
  const { special, saved } = await findSpecial(acting, params.id);
  // An order keeps the files that it was confirmed with.
  const ordered = saved.order?.sheet.lines.find((line) => line.special?.id === special.id);
  return (ordered?.special ?? special).files.find(({ id }) => id === params.fileId);
}

/**
 * Takes a company's package for the user's card of it, which may be a co-buyer's order. Without an
 * apartment layout, that is the only confirmed card, or else the only card.
 */
async function findListed(
  acting: Acting,
  id: number,
  apartmentLayoutId?: number,
): Promise<FoundPackage> {
  const cards = (isCompanyPackage(acting, id) ? await listPackages(acting) : [])
    .filter(({ placement }) => placement.id === (apartmentLayoutId ?? placement.id))
    .filter(({ start }) => start.id === id)
    .filter(
      ({ start, saved }) => !saved || (saved.name === null && saved.design.package === start.code),
    );
  const confirmed = cards.filter(({ saved }) => saved?.order);
  const [only, ...others] = confirmed.length > 0 ? confirmed : cards;
  return only && others.length === 0 ? only : findPackage(acting, id, apartmentLayoutId);
}
