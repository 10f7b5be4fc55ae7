import type { Earnings, Insights } from '../../../contract/papers';
import type { Text } from '../../../domain/language';
import { earningsOf, type SlotEarnings } from '../../../domain/order/earnings';
import type { Order } from '../../../domain/order/order';
import { stageOf } from '../../../domain/order/stages';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';

/** Offers' own lines each have a group of their own, and are shown as one. */
const OFFERS = '';

type Amount = Pick<SlotEarnings, 'netCents' | 'costCents'>;

class Sum {
  private netCents = 0;
  private costCents = 0;
  private costedLines = 0;
  private uncostedLines = 0;
  private uncostedCents = 0;
  readonly name: Text;

  constructor(name: Text = {}) {
    this.name = name;
  }

  get isEmpty(): boolean {
    return this.costedLines + this.uncostedLines === 0;
  }

  add({ netCents, costCents }: Amount): void {
    this.netCents += netCents;
    if (costCents === null) {
      this.uncostedLines += 1;
      this.uncostedCents += netCents;
    } else if (netCents !== 0 || costCents !== 0) {
      this.costedLines += 1;
      this.costCents += costCents;
    }
  }

  view(): Earnings {
    const margin = this.netCents - this.uncostedCents - this.costCents;
    const isWhole = this.uncostedLines === 0;
    return {
      net_cents: this.netCents,
      uncosted_lines: this.uncostedLines,
      uncosted_cents: this.uncostedCents,
      cost_cents: isWhole ? this.costCents : null,
      margin_cents: isWhole ? margin : null,
      costed_margin_cents: this.costedLines > 0 ? margin : null,
    };
  }
}

interface EarningsTally {
  add(apartment: StoredApartment, order: Order): void;
  result(): Pick<Insights, 'total' | 'fees' | 'buildings' | 'stages' | 'groups' | 'missing_costs'>;
}

export function createEarningsTally(catalogue: StoredCatalogue): EarningsTally {
  const sumsOf = (things: { code: string; name: Text }[]): Map<string, Sum> =>
    new Map(things.map(({ code, name }) => [code, new Sum(name)]));
  const [total, fees] = [new Sum(), new Sum()];
  const [stages, groups] = [sumsOf(catalogue.stages ?? []), sumsOf(catalogue.groups)];
  const buildings = sumsOf(catalogue.apartments.map(({ building }) => named(building)));
  const missing = new Map<string, Insights['missing_costs'][number]>();

  function sumIn(sums: Map<string, Sum>, { code, name }: { code: string; name: Text }): Sum {
    if (!sums.has(code)) sums.set(code, new Sum(name));
    return sums.get(code) as Sum;
  }

  const viewsOf = (sums: [string, Sum][]): Insights['groups'] =>
    sums.map(([code, sum]) => ({ code, name: sum.name, ...sum.view() }));

  return {
    add(apartment, order) {
      const { slots, feeCents } = earningsOf(order);
      const building = sumIn(buildings, named(apartment.building));
      for (const sum of [total, fees, building]) sum.add({ netCents: feeCents, costCents: 0 });
      for (const slot of slots) {
        const { line } = slot;
        const code = line.stage === undefined ? line.group : OFFERS;
        const group = sumIn(groups, { code, name: line.groupName });
        const stage = stages.get(stageOf(catalogue, line));
        for (const sum of [total, building, stage, group]) sum?.add(slot);
        for (const { material, name } of slot.uncosted) {
          const key = JSON.stringify([material, name]);
          missing.set(key, { material, name, lines: (missing.get(key)?.lines ?? 0) + 1 });
        }
      }
    },
    result: () => ({
      total: total.view(),
      fees: fees.view(),
      buildings: viewsOf([...buildings]),
      stages: viewsOf([...stages]),
      groups: viewsOf(
        [...groups].filter(([, sum]) => !sum.isEmpty || sum.view().net_cents !== 0),
      ).sort((a, b) => b.net_cents - a.net_cents),
      missing_costs: [...missing.values()].sort((a, b) => b.lines - a.lines),
    }),
  };
}

function named(building: string): { code: string; name: Text } {
  return { code: building, name: { et: building } };
}
