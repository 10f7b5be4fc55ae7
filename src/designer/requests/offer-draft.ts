import type { OfferTerms } from '../../contract/request-endpoints';
import type { Offerable, OfficeRequest } from '../../contract/requests';
import { firstOf } from '../../domain/by-code';
import type { Decimal } from '../../domain/money';

export type DraftLine = OfferTerms['lines'][number];

const USUAL_DAYS = 14;

/** The last offer again, or else what the buyer asked about, without a price. */
export function firstDraft(
  { subject, last_offer }: OfficeRequest,
  offerable: Offerable,
): OfferTerms {
  const last_day = new Date(Date.parse(offerable.today) + USUAL_DAYS * 24 * 60 * 60 * 1000)
    .toISOString()
    .slice(0, 10);
  if (last_offer) {
    // With a comma, three decimals would be unclear, and with a point too.
    const typed = (price: Decimal): string => price.replace(/\.\d{3}$/, '$&0').replace('.', ',');
    return {
      last_day,
      waive_fee: last_offer.waive_fee,
      kept_files: last_offer.files.map(({ id }) => id),
      lines: last_offer.lines.map((line) => ({
        ...line,
        price: typed(line.price),
        cost: line.cost && typed(line.cost),
      })),
    };
  }
  const room = offerable.rooms.find(({ code }) => code === subject.room.code);
  const group = room?.groups.find(({ code }) => code === subject.group?.code);
  const option = group?.on_request.find(({ code }) => code === subject.material?.code);
  const blank = blankLine(offerable, room?.code);
  if (!group) return { last_day, lines: [blank] };
  const line = { ...blank, group: group.code, material: option?.code, count: subject.count };
  const rooms = offerable.rooms.filter(({ groups }) =>
    groups.some((one) => one.code === group.code),
  );
  const isEverywhere = option && group.applies_to_all;
  return {
    last_day,
    lines: isEverywhere ? rooms.map(({ code }) => ({ ...line, room: code })) : [line],
  };
}

/** One that stands on its own, in the next stage that is open. */
export function blankLine({ rooms, stages }: Offerable, room = firstOf(rooms).code): DraftLine {
  return { room, stage: (stages.find(({ is_open }) => is_open) ?? stages.at(-1))?.code, price: '' };
}
