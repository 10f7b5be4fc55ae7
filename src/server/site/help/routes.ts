import type { FastifyInstance } from 'fastify';
import type { HelpVideoReply } from '../../../contract/help';
import type { FileByLanguage, FileId, HelpVideo } from '../../../domain/catalogue/catalogue';
import { LOCALES, type Locale } from '../../../domain/language';
import { readCaptions } from '../../../workbook/files/read-captions';
import type { Answer } from '../../base/http/api';
import { requireCompany } from '../../catalogue/find-company';
import type { ServerContext } from '../../context';
import { pictureAddresses } from '../../pictures/addresses';
import { createLibrary } from './library';
import { mediaPath, serveMedia, type Owner } from './media-route';

export function serveHelp(
  app: FastifyInstance,
  answer: Answer,
  { db, storage }: ServerContext,
): void {
  const library = createLibrary(storage.files);
  serveMedia(app, db, library);

  answer('help', async ({ query, serverOrigin }) => {
    const { company } = await requireCompany(db, query);
    const pictures = pictureAddresses(serverOrigin);

    async function captionsOf(owner: Owner, video: HelpVideo): Promise<HelpVideoReply['captions']> {
      const { lang, id } = fileFor(video.captions, query.lang) ?? {};
      const bytes = id && (await library.read(id));
      if (!lang || !bytes) return null;
      const url = serverOrigin + mediaPath(owner, id, 'vtt');
      return { url, lang, steps: readCaptions(id, bytes) };
    }

    async function replyFor(stock: HelpVideo): Promise<HelpVideoReply> {
      const { topic, device } = stock;
      const own = company.helpVideos?.find((own) => own.topic === topic && own.device === device);
      const [owner, video] = own ? [company.id, own] : ['stock' as const, stock];
      const poster = own
        ? pictures.fitted(own.poster, 'room')?.desktop
        : stock.poster && serverOrigin + mediaPath(owner, stock.poster, 'webp');
      return {
        topic,
        device,
        url: serverOrigin + mediaPath(owner, video.video, 'mp4'),
        poster: poster ?? null,
        captions: await captionsOf(owner, video),
      };
    }

    const logo = pictures.fitted(fileFor(company.fundingLogo ?? {}, query.lang)?.id, 'logo');
    const videos = await Promise.all((await library.stock()).videos.map(replyFor));
    return { data: { videos, funding_logo: logo?.desktop ?? null } };
  });
}

/** English comes before Estonian here: it serves a reader of German or Russian better. */
function fileFor(files: FileByLanguage, wanted: Locale): { lang: Locale; id?: FileId } | undefined {
  const lang = ([wanted, 'en', ...LOCALES] as const).find((locale) => files[locale]);
  return lang && { lang, id: files[lang] };
}
