import type { ApartmentLayoutView } from '../../contract/start';
import { findGroup } from '../../domain/catalogue/price-list';
import {
  ownChoices,
  packageOrDefault,
  restoreDesign,
  visibleChoices,
} from '../../domain/design/choose';
import { findSlot, type Choice } from '../../domain/design/design';
import { fitPins } from '../../domain/design/pins';
import { withoutSpecials } from '../../domain/design/rules';
import type { Work } from '../state';
import { sourceOf } from './unsaved';

/** The design in another planning variant, and the choices that the rules there forbid. */
export function carry(held: Work, layout: ApartmentLayoutView): { work: Work; lost: Choice[] } {
  const [from, to] = [held.layout.priceList, layout.priceList];
  const plain = withoutSpecials(from, held.design);
  const own = visibleChoices(from, { ...plain, choices: ownChoices(from, plain) });
  // What is chosen for all rooms is chosen anew here, so only its pins have waited.
  const waiting = (held.elsewhere ?? []).map((choice) => {
    const now =
      findGroup(from, choice.group)?.appliesToAll &&
      plain.choices.find(({ group }) => group === choice.group);
    return now ? { ...now, room: choice.room, pins: fitPins(choice.pins, now.count) } : choice;
  });
  const wanted = [...own, ...waiting];
  const { code } = packageOrDefault(layout.packages, plain.package);
  const { design, lost } = restoreDesign(to, code, wanted);
  const elsewhere = wanted.filter(
    (choice) =>
      !findSlot(to.slots, choice) &&
      (choice.pins.length > 0 || !findGroup(to, choice.group)?.appliesToAll),
  );
  return {
    work: { ...held, layout, design, elsewhere, saved: undefined, source: sourceOf(held) },
    lost: lost.filter((choice) => findSlot(to.slots, choice)),
  };
}
