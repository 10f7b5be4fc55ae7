import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { MaterialView } from '../../../src/contract/start';
import type { RoomGroup } from '../../../src/designer/design/room-groups';
import type { Work } from '../../../src/designer/state';
import { findSlot, type SlotAddress } from '../../../src/domain/design/design';
import { useAhead, useDesigner, useText } from '../../app/context';
import { useFigures } from '../../app/use-figures';
import { radio } from './group-options.css';

/** Flat, so that `memo` can tell that a choice has left an option as it was. */
export interface OptionProps extends SlotAddress {
  name: string;
  material: MaterialView;
  price: string;
  /** Under an allowance. */
  unitPrice?: string;
  isChosen: boolean;
}

export function OptionRadio({
  room,
  group,
  name,
  material,
  price,
  unitPrice,
  isChosen,
}: OptionProps): ReactNode {
  const { choosing } = useDesigner();
  const choose = (): void => choosing.choose({ room, group, material: material.code });
  return (
    <input
      type="radio"
      className={radio}
      name={name}
      value={material.code}
      aria-label={[useText()(material.name), price, unitPrice].filter(Boolean).join(', ')}
      checked={isChosen}
      // Drawn before React looks for a change, after which it would write every input of the group.
      onClickCapture={() => isChosen || flushSync(choose)}
      onChange={choose}
    />
  );
}

/** A group's options, as the radio inputs that are called `name`. */
export function useOptions(
  layout: Work['layout'],
  roomGroup: RoomGroup,
  name: string,
): Omit<OptionProps, 'isChosen'>[] {
  const { room, group, options, allowanceCents } = roomGroup;
  const { linePrice, perUnit } = useFigures(layout);
  return options.map((option) => ({
    room,
    group: group.code,
    name,
    material: option.material,
    price: linePrice(option),
    unitPrice:
      !allowanceCents || option.unitCents === undefined
        ? undefined
        : perUnit(option.unitCents, option.material.unit),
  }));
}

/** The code of the material that has the ring, if one has. */
export function useChosen({ choice }: RoomGroup): string | false {
  return useAhead((work) => {
    const { material, count, special } = findSlot(work?.design.choices ?? [], choice) ?? choice;
    return count > 0 && !special && material;
  });
}
