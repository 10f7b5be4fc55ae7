import { planForPins } from '../catalogue/plans';
import { hasPlacedPin } from '../design/pins';
import type { Sheet } from './order';

/** A pin is a spot on one drawing. So the first that is agreed fixes the plan, for later ones too. */
export function withPinPlanOf<New extends Pick<Sheet, 'plans'>>(
  agreed: Pick<Sheet, 'lines' | 'plans'> | undefined,
  sheet: New,
): New {
  const kept = agreed && hasPlacedPin(agreed.lines) && planForPins(agreed.plans);
  if (!kept) return sheet;
  // A new electrical plan would take the pins from the apartment's.
  const others = sheet.plans.filter(({ kind }) => kind !== kept.kind && kind !== 'electrical');
  const at = Math.max(
    0,
    sheet.plans.findIndex(({ kind }) => kind === kept.kind),
  );
  return { ...sheet, plans: [...others.slice(0, at), kept, ...others.slice(at)] };
}
