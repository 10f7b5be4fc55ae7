import type { BodyOf } from '../../contract/endpoints';
import { byCode } from '../../domain/by-code';
import { isHidden } from '../../domain/design/choose';
import { pinsToTell } from '../../domain/design/pins';
import { selectedUser, type State, type Work } from '../state';

export type DesignBody = BodyOf<'designPdf'>;

/** The id of the package that is open: a saved one, or else the company's. */
export function packageIdOf({ layout, design, saved }: Work): number {
  return saved?.id ?? byCode(layout.packages, design.package).id;
}

/** The design in the API's ids, as a new package. */
export function designBody(work: Work, state: State): DesignBody {
  const { layout, design } = work;
  const selections = design.choices
    .filter(
      (slot) => !isHidden(layout.priceList, slot.group) && !layout.priceList.agreed?.lineIn(slot),
    )
    .flatMap(({ room, group, material, count, pins, special, ...unsent }) => {
      unsent satisfies Record<string, never>;
      const tab_id = byCode(layout.rooms, room).id;
      const options = byCode(layout.groups, group)
        .options.filter((option) => option.material === material)
        .map(({ id }) => ({ selection_id: id, tab_id, count, pins: pinsToTell(pins) }));
      return special ? [...options, { selection_id: special.id, tab_id }] : options;
    });
  return {
    user_id: selectedUser(state),
    apartment_layout_id: layout.id,
    package_id: 'custom',
    from_package_id: packageIdOf(work),
    selections,
  };
}

/** The design in place of the open package, unless that has been saved since. */
export function saveOverBody(work: Work, state: State): BodyOf<'savePackage'> {
  const over = { package_id: packageIdOf(work), revision: work.saved?.revision };
  return { ...designBody(work, state), from_package_id: undefined, ...over };
}
