import type { BodyOf } from '../../contract/endpoints';
import type { OfferTerms } from '../../contract/request-endpoints';
import { byCode, firstOf, groupBy } from '../../domain/by-code';
import type { StoredApartment } from '../../server/catalogue/stored-catalogue';
import { DEMO_LOGINS } from '../demo-logins';
import type { Cast } from './cast';
import { inDays } from './schedule';

const ADMIN = DEMO_LOGINS[1].email;

/** A package, and then choices such as `floor=FL-002`, for every room that has the group. */
export type Taste = [start: string, ...choices: string[]];

/** Where extra sockets go in a living room, as shares of the plan. */
const SOCKETS = [
  { at: { x: 0.2, y: 0.3 }, note: 'By the sofa, 30 cm high' },
  { at: { x: 0.2, y: 0.42 }, note: '' },
  { at: { x: 0.36, y: 0.24 }, note: 'For the desk' },
];

/** What the people of the story do. Apartments go by their names, such as `B-4`. */
export class Moves {
  private readonly cast: Cast;
  private readonly packageIds = new Map<string, number>();
  private readonly requestIds = new Map<string, number>();
  private invoiceCount = 0;

  constructor(cast: Cast) {
    this.cast = cast;
  }

  apartment(name: string): StoredApartment {
    const { apartments } = this.cast.catalogue;
    return firstOf(apartments.filter(({ building, number }) => `${building}-${number}` === name));
  }

  buyerOf(name: string): string {
    return firstOf(this.apartment(name).buyers);
  }

  invite(names: string[]): Promise<unknown> {
    const apartment_ids = names.map((name) => this.apartment(name).id);
    return this.cast.call(ADMIN, 'inviteBuyers', { apartment_ids });
  }

  async design(
    name: string,
    [start, ...choices]: Taste,
    visitor?: { email: string; wants_quote: boolean },
  ): Promise<void> {
    const { groups, packages } = this.cast.catalogue;
    const { id, layout } = firstOf(this.apartment(name).variants);
    const selections = choices.flatMap(
      (choice): NonNullable<BodyOf<'savePackage'>['selections']> => {
        const [group = '', material, count] = choice.split(/[=*]/);
        const option = firstOf(
          byCode(groups, group).options.filter((one) => one.material === material),
        );
        const pieces = count ? { count: Number(count), pins: SOCKETS.slice(0, Number(count)) } : {};
        const slots = layout.slots
          .filter((slot) => slot.group === group)
          .slice(0, count ? 1 : undefined);
        return slots.map(({ room }) => ({
          selection_id: option.id,
          tab_id: byCode(layout.rooms, room).id,
          ...pieces,
        }));
      },
    );
    const saved = await this.cast.call(visitor?.email ?? this.buyerOf(name), 'savePackage', {
      ...{ apartment_layout_id: id, package_id: 'custom', name: 'Our home', selections },
      from_package_id: byCode(packages, start).id,
      wants_quote: visitor?.wants_quote,
    });
    this.packageIds.set(name, saved.package.id);
  }

  confirm(name: string, stage: string): Promise<unknown> {
    const { id, variants } = this.apartment(name);
    return this.cast.call(this.buyerOf(name), 'confirmPackage', {
      ...{ apartment_id: id, apartment_layout_id: firstOf(variants).id, stage },
      package_id: this.packageIds.get(name) ?? 0,
      selected_locale: 'en',
    });
  }

  async closeOut(names: string[], stage: string): Promise<void> {
    const apartment_ids = names.map((name) => this.apartment(name).id);
    const apartments = await this.cast.call(ADMIN, 'previewCloseOut', { stage, apartment_ids });
    await this.cast.call(ADMIN, 'closeOut', { stage, apartments });
  }

  async change(
    name: string,
    choice: BodyOf<'drawUpChange'>['choices'][number],
    { reason, isAccepted }: { reason: string; isAccepted: boolean },
  ): Promise<void> {
    const { id } = this.apartment(name);
    const { follows } = await this.cast.call(ADMIN, 'changeableOrder', undefined, id);
    const { change } = await this.cast.call(
      ADMIN,
      'drawUpChange',
      { follows, choices: [choice], reason },
      id,
    );
    if (isAccepted) await this.cast.call(this.buyerOf(name), 'acceptChange', {}, change?.id);
  }

  async resell(name: string): Promise<void> {
    const { id } = this.apartment(name);
    const { follows } = await this.cast.call(ADMIN, 'previewResale', undefined, id);
    await this.cast.call(ADMIN, 'resell', { follows }, id);
  }

  async ask(name: string, question: Omit<BodyOf<'ask'>, 'apartment_layout_id'>): Promise<void> {
    const apartment_layout_id = firstOf(this.apartment(name).variants).id;
    const { id } = await this.cast.call(this.buyerOf(name), 'ask', {
      ...question,
      apartment_layout_id,
    });
    this.requestIds.set(name, id);
  }

  answer(name: string, text: string): Promise<unknown> {
    return this.cast.call(
      ADMIN,
      'answerRequest',
      { kind: 'answer', text },
      this.requestIds.get(name),
    );
  }

  async offer(name: string, line: OfferTerms['lines'][number], isAccepted: boolean): Promise<void> {
    const id = this.requestIds.get(name);
    const terms = JSON.stringify({ lines: [line], last_day: inDays(this.cast.catalogue, 21) });
    await this.cast.call(ADMIN, 'makeOffer', { terms }, id);
    if (!isAccepted) return;
    const buyer = this.buyerOf(name);
    const offer = (await this.cast.call(buyer, 'requests')).find(
      (one) => one.id === id,
    )?.open_offer;
    await this.cast.call(
      buyer,
      'acceptOffer',
      { offer_id: offer?.id ?? 0, expected_digest: offer?.digest ?? '' },
      id,
    );
  }

  sendPurchases(stage: string, building: string): Promise<unknown> {
    return this.cast.call(ADMIN, 'markPurchasesSent', {
      stages: [stage],
      buildings: [building],
      sellers: [],
    });
  }

  /** One invoice for each order. */
  async invoice(): Promise<void> {
    const { rows } = await this.cast.call(ADMIN, 'invoiceRows');
    const open = rows.filter(({ state, credits }) => state === 'open' && !credits);
    for (const own of groupBy(open, ({ order_id }) => order_id).values()) {
      const [ids, invoice_number] = [own.map(({ id }) => id), `K-${1001 + this.invoiceCount++}`];
      await this.cast.call(ADMIN, 'markInvoiceRows', { ids, step: 'invoice', invoice_number });
    }
  }

  /** Every fifth order is late with paying. */
  async notePayments(): Promise<void> {
    const { rows } = await this.cast.call(ADMIN, 'invoiceRows');
    const paid = rows.filter(({ state, order_id }) => state === 'invoiced' && order_id % 5 > 0);
    await this.cast.call(ADMIN, 'markInvoiceRows', { ids: paid.map(({ id }) => id), step: 'pay' });
  }

  async handleLeads(): Promise<void> {
    const { leads } = await this.cast.call(ADMIN, 'listLeads');
    for (const { id } of leads) await this.cast.call(ADMIN, 'markLead', { is_handled: true }, id);
  }
}
