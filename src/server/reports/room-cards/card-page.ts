import type { FastifyInstance } from 'fastify';
import { cardPage, type CardCheck } from '../../../documents/cards/card-page';
import type { RoomCard } from '../../../documents/cards/room-card';
import type { Locale } from '../../../domain/language';
import { pageLocale } from '../../base/http/outage-page';
import { now } from '../../base/instants';
import { storedApartments } from '../../catalogue/apartments';
import type { ServerContext } from '../../context';
import { homesOf } from '../apartment-lines';
import { cardDigest, cardOf } from './card-content';
import { CARD_PATH } from './card-jobs';

/** A stored copy would call an outdated card current. */
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
};

/** Where a card's QR code leads. It needs no login, so it tells nothing of buyers or their choices. */
export function serveCardPages(app: FastifyInstance, context: ServerContext): void {
  app.get<{ Params: { code: string } }>(
    `${CARD_PATH}/:code`,
    { schema: { hide: true } },
    async (request, reply) => {
      const check = await checkCard(context, request.params.code);
      return reply
        .status(check ? 200 : 404)
        .headers(HEADERS)
        .type('text/html; charset=utf-8')
        .send(cardPage(check, pageLocale(request) ?? check?.locale ?? 'en'));
    },
  );
}

/** A card is current if printing it now would give the same revision and the same things to fit. */
async function checkCard(
  { db, catalogues }: ServerContext,
  code: string,
): Promise<(CardCheck & { locale?: Locale }) | undefined> {
  if (!/^[\da-f]+$/.test(code)) return undefined;
  const printed = await db
    .selectFrom('room_cards')
    .innerJoin('apartments', 'apartments.id', 'apartment_id')
    .select(['project_id', 'apartment_id', 'stage', 'digest', 'revision', 'revised_on'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (!printed) return undefined;

  const { apartment_id, stage, revision, revised_on } = printed;
  const catalogue = await catalogues.one({ project: String(printed.project_id) });
  const listed = catalogue.apartments.find(({ id }) => id === apartment_id);
  const [apartment] = listed ? [listed] : await storedApartments(db, [apartment_id]);
  if (!apartment) return undefined;
  let card: RoomCard | undefined;
  for await (const home of homesOf(db, catalogue, [apartment])) {
    card = cardOf(catalogue, home, stage || undefined);
  }
  const { name, timezone } = catalogue.project;
  const stageName = catalogue.stages?.find((one) => one.code === stage)?.name ?? { et: stage };
  return {
    project: { name, timezone },
    apartment: { building: apartment.building, number: apartment.number },
    stage: stage ? stageName : undefined,
    isCurrent: card !== undefined && cardDigest(card) === printed.digest,
    printed: revision && revised_on ? { number: revision, date: revised_on } : undefined,
    current: card?.revision,
    at: now(),
    locale: catalogue.company.locales[0],
  };
}
