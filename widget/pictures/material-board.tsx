import type { ReactNode } from 'react';
import type { RoomGroup } from '../../src/designer/design/room-groups';
import { piecesOf } from '../../src/domain/design/design';
import { useText } from '../app/context';
import * as styles from './material-board.css';
import { isPictured, Swatch } from './swatch';

const MAX_SAMPLES = 9;

/** The room's chosen materials laid out as samples, for a room that has no picture. */
export function MaterialBoard({
  groups,
  label,
  roomName,
}: {
  groups: RoomGroup[];
  label: string;
  roomName: string;
}): ReactNode {
  const text = useText();
  const chosen = groups.filter(({ choice }) => piecesOf(choice) > 0);
  const pictured = chosen.filter(({ selected }) => isPictured(selected.material));
  const samples = (pictured.length > 0 ? pictured : chosen).slice(0, MAX_SAMPLES);
  // The first groups are usually the largest surfaces, so they get the fewer, larger places.
  const split = samples.length > 2 ? Math.floor(samples.length * 0.45) : samples.length;
  const rows = [samples.slice(0, split), samples.slice(split)].filter((row) => row.length > 0);
  return (
    <div part="material-board" className={styles.board} role="img" aria-label={label}>
      <div className={styles.rows}>
        {samples.length === 0 && <p className={styles.empty}>{roomName}</p>}
        {rows.map((row, index) => (
          <div key={index} className={styles.row}>
            {row.map(({ group, selected }) => (
              <div key={group.code} className={styles.sample}>
                <Swatch material={selected.material} className={styles.swatch} isLarge />
                <span className={styles.caption}>
                  <span className={styles.group}>{text(group.name)}</span>
                  <span className={styles.material}>{text(selected.material.name)}</span>
                </span>
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
