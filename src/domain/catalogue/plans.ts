import type { FileId, Layout } from './catalogue';

export type PlanKind = 'apartment' | 'kitchen' | 'electrical' | 'wardrobe';

export function plansOf(layout: Layout): { id: number; kind: PlanKind; file: FileId }[] {
  const plans = [
    { kind: 'apartment', file: layout.plan } as const,
    { kind: 'kitchen', file: layout.kitchenPlan } as const,
    { kind: 'electrical', file: layout.electricalPlan } as const,
    ...layout.wardrobePlans.map((file) => ({ kind: 'wardrobe', file }) as const),
  ];
  return plans.flatMap(({ kind, file }, id) => (file ? { id, kind, file } : []));
}

/** The plan that pins are put on. */
export function planForPins<Plan extends { kind: PlanKind }>(plans: Plan[]): Plan | undefined {
  const ofKind = (wanted: PlanKind): Plan | undefined => plans.find(({ kind }) => kind === wanted);
  return ofKind('electrical') ?? ofKind('apartment');
}
