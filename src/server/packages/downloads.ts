import type { FastifyInstance } from 'fastify';
import { pdfFileName } from '../../documents/pdf/names';
import { wordsIn } from '../../documents/pdf/wording';
import { textIn, type Locale } from '../../domain/language';
import { lastAgreement } from '../../domain/order/revisions';
import { actFor, type Acting } from '../accounts/acting';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { MINUTE, now } from '../base/instants';
import type { ServerContext } from '../context';
import { attachmentKey } from '../files/attachments';
import { openPrinter } from '../files/printer';
import { sendDownloads } from '../files/send-download';
import { downloadReply, type StoredFile } from '../files/signed-links';
import { keepTemporarily } from '../files/temporary-files';
import { orderPdf } from '../orders/order-pdf';
import { buildSheet } from './build-sheet';
import { findListed } from './dashboard/find-listed';
import { findSpecial, titleOf } from './find-package';
import { designOf, type PackageDesign } from './package-design';
import { requestedDesign } from './requested-design';

// docs/pdf.md states this.
const PRINTS_BY_USER = { max: 30, windowMs: 10 * MINUTE };

export function serveDownloads(app: FastifyInstance, answer: Answer, context: ServerContext): void {
  const { storage, db, limiter } = context;
  const printer = openPrinter(storage);
  app.addHook('onClose', () => printer.close());

  async function unconfirmedPdf(
    acting: Acting,
    designed: PackageDesign,
    locale: Locale = acting.user.locale,
  ): Promise<StoredFile> {
    await limiter.enforce({ key: ['prints', acting.actor.id], ...PRINTS_BY_USER });
    const sheet = await buildSheet(acting, designed);
    const { timezone } = designed.apartmentLayout.catalogue.project;
    const pdf = await printer.print({ sheet, locale, at: now(), timezone });
    const file = await keepTemporarily(storage, pdf);
    return { file, name: pdfFileName(sheet, locale), type: 'application/pdf' };
  }

  answer('packagePdf', async (call) => {
    const { params, query, caller, locale } = call;
    const acting = await actFor(context, caller, query.user_id);
    const found = await findListed(acting, params.id, query.apartment_layout_id);
    const order = found.saved?.order;
    const pdf = order
      ? orderPdf(storage, { id: order.id, record: lastAgreement(order) })
      : unconfirmedPdf(acting, designOf(found), locale);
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
    const { special, saved } = await findSpecial(
      await actFor(context, call.caller),
      call.params.id,
    );
    // An order keeps the files that it was confirmed with.
    const ordered = saved.order?.sheet.lines.find((line) => line.special?.id === special.id);
    const { files } = ordered?.special ?? special;
    const attachment = files.find(({ id }) => id === call.params.fileId);
    if (!attachment) throw new ApiError('package-not-found');
    const { file, name, type } = attachment;
    return downloadReply(db, call, { file: attachmentKey(file), name, type });
  });

  sendDownloads(app, storage);
}
