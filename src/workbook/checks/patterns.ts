import { cause } from '../causes/cause';
import type { Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';

const OF_A_PATTERN = ['piece_length_m', 'piece_width_m', 'grout_color', 'grout_width_mm'] as const;

/** Half a description of how pieces are laid is passed over, since no price depends on it. */
export function checkPatterns({ materials }: Sheets, findings: Findings): void {
  for (const row of materials.rows.filter(({ refused }) => refused.size === 0)) {
    const { values } = row;
    if (values.pattern && values.piece_length_m === undefined) {
      findings.warn(row.place('piece_length_m'), cause('pattern-without-size'));
    } else if (
      values.pattern === undefined &&
      OF_A_PATTERN.some((one) => values[one] !== undefined)
    ) {
      findings.warn(row.place('pattern'), cause('pieces-without-pattern'));
    }
  }
}
