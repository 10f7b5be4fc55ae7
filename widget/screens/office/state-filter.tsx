import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { SelectField } from '../../kit/select-field';
import { fields } from './page.css';

export function StateFilter<State extends string>(props: {
  names: Record<State, string>;
  /** Undefined for all. */
  value: State | undefined;
  onChange: (state: State | undefined) => void;
}): ReactNode {
  const { names, value, onChange } = props;
  const { t } = useLingui();
  const states = Object.keys(names) as State[];
  return (
    <div className={fields}>
      <SelectField
        label={t`State`}
        value={value ?? ''}
        options={[
          { value: '', label: t`All` },
          ...states.map((state) => ({ value: state, label: names[state] })),
        ]}
        onChange={(picked) => onChange(states.find((state) => state === picked))}
      />
    </div>
  );
}
