import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactNode } from 'react';
import {
  fitsNarrowing,
  narrowingsOf,
  type Hue,
  type Narrowing,
} from '../../../src/designer/design/option-filter';
import type { PricedOption, RoomGroup } from '../../../src/designer/design/room-groups';
import { formatCents } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { withPanelTexts } from '../../app/with-panel-texts';
import { Button } from '../../kit/button';
import { InlineSelect, type SelectProps } from '../../kit/inline-select';
import { usePictureColors } from '../../pictures/use-picture-colors';
import * as styles from './option-filter.css';

interface OptionFilterProps {
  roomGroup: RoomGroup;
  /** A state's setter, so the test comes inside a function. */
  onChange: (next: () => (option: PricedOption) => boolean) => void;
}

export default withPanelTexts(OptionFilter);

function OptionFilter({ roomGroup: { group, options }, onChange }: OptionFilterProps): ReactNode {
  const { t } = useLingui();
  const name = useText()(group.name);
  const hueNames = useHueNames();
  const [narrowing, setNarrowing] = useState<Narrowing>({});
  const colors = usePictureColors(options.map(({ material }) => material));
  useEffect(
    () => onChange(() => (option) => fitsNarrowing(option, narrowing, colors)),
    [narrowing, colors, onChange],
  );

  const { makers, hues, prices } = narrowingsOf(options, colors);
  const { maker, hue, mostCents } = narrowing;
  // Prices move with other choices, and the step that is in use must stay in the list.
  const steps = [...new Set([...prices, ...(mostCents === undefined ? [] : [mostCents])])];
  const priceName = (cents: number): string => {
    const price = formatCents(cents).replace(',00', '');
    return cents === 0 ? t`No extra cost` : t`Up to ${price}`;
  };
  const isNarrowed = (maker ?? hue ?? mostCents) !== undefined;
  const count = options.filter((option) => fitsNarrowing(option, narrowing, colors)).length;
  const all = options.length;
  return (
    <div
      part="filter"
      role="group"
      aria-label={t`Narrow the options: ${name}`}
      className={styles.filter}
    >
      <Narrower
        label={t`Manufacturer`}
        value={maker}
        options={makers.length > 1 ? makers.map((value) => ({ value, label: value })) : []}
        onChange={(value) => setNarrowing({ ...narrowing, maker: value })}
      />
      <Narrower
        label={t`Colour`}
        value={hue}
        options={hues.length > 1 ? hues.map((value) => ({ value, label: hueNames[value] })) : []}
        onChange={(value) => setNarrowing({ ...narrowing, hue: value as Hue | undefined })}
      />
      <Narrower
        label={t`Price`}
        value={mostCents?.toString()}
        options={steps
          .sort((a, b) => a - b)
          .map((cents) => ({ value: String(cents), label: priceName(cents) }))}
        onChange={(value) =>
          setNarrowing({ ...narrowing, mostCents: value === undefined ? value : Number(value) })
        }
      />
      <p className={styles.count}>
        <span role="status">{isNarrowed && t`Matching: ${count} of ${all}`}</span>
        {isNarrowed && (
          <Button
            look="link"
            onClick={({ currentTarget }) => {
              // This button is about to go.
              currentTarget.closest('[role=group]')?.querySelector('select')?.focus();
              setNarrowing({});
            }}
          >
            {t`Show all`}
          </Button>
        )}
      </p>
    </div>
  );
}

interface NarrowerProps extends Pick<SelectProps, 'label' | 'options'> {
  value?: string;
  onChange: (value: string | undefined) => void;
}

function Narrower({ label, value, options, onChange }: NarrowerProps): ReactNode {
  const { t } = useLingui();
  if (options.length === 0 && value === undefined) return null;
  return (
    <InlineSelect
      label={label}
      value={value ?? ''}
      options={[{ value: '', label: t`All` }, ...options]}
      onChange={(picked) => onChange(picked || undefined)}
      className={styles.pick[value === undefined ? 'idle' : 'set']}
    >
      {options.find((option) => option.value === value)?.label ?? label}
    </InlineSelect>
  );
}

function useHueNames(): Record<Hue, string> {
  const { t } = useLingui();
  return {
    white: t`White`,
    beige: t`Beige`,
    grey: t`Grey`,
    black: t`Black`,
    brown: t`Brown`,
    yellow: t`Yellow`,
    red: t`Red`,
    green: t`Green`,
    blue: t`Blue`,
  };
}
