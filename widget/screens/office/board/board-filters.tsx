import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import type { ReactNode, Ref } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { createBoard } from '../../../../src/designer/office/board';
import {
  floorsOf,
  SORT_KEYS,
  stateIn,
  type SortKey,
} from '../../../../src/designer/office/board-view';
import { APARTMENT_STATES, STAGE_STATES } from '../../../../src/domain/order/apartment-state';
import { useIsPhone, useText } from '../../../app/context';
import { SelectField } from '../../../kit/select-field';
import { usePart } from '../../account/account-provider';
import { useOffice } from '../office-context';
import { SearchField } from '../search-field';
import { useColumnNames } from './apartment-table';
import * as styles from './board.css';
import { useStageStateNames } from './stage-cells';
import { useStateNames } from './state-tag';

export function BoardSearch(): ReactNode {
  const { t } = useLingui();
  const { look, $view } = usePart(createBoard);
  // A phone hides the other filters during a search, so they must not narrow it.
  const others = useIsPhone() && {
    building: undefined,
    floor: undefined,
    state: undefined,
    stage: undefined,
  };
  return (
    <SearchField
      label={t`Search`}
      placeholder={t`Apartment, name or email`}
      value={useStore($view).search}
      onChange={(search) => look({ search, ...others })}
    />
  );
}

export function BoardFilters(props: {
  apartments: BoardApartment[];
  ref: Ref<HTMLDivElement>;
}): ReactNode {
  const { apartments, ref } = props;
  const { t } = useLingui();
  const { look, $view } = usePart(createBoard);
  const view = useStore($view);
  const isPhone = useIsPhone();
  const states = useStateNames();
  const columns = useColumnNames();
  const buildings = [...new Set(apartments.map(({ building }) => building))].filter(Boolean);
  const floors = floorsOf(apartments);
  const all = { value: '', label: t`All` };
  return (
    <div ref={ref} className={styles.filters}>
      {!isPhone && <BoardSearch />}
      {(buildings.length > 1 || view.building) && (
        <SelectField
          label={t`Building`}
          value={view.building ?? ''}
          options={[all, ...buildings.map((value) => ({ value, label: value }))]}
          onChange={(building) => look({ building: building || undefined })}
        />
      )}
      {(floors.length > 1 || view.floor) && (
        <SelectField
          label={t({ message: 'Floor', context: 'storey' })}
          value={view.floor ?? ''}
          options={[all, ...floors.map((value) => ({ value, label: value }))]}
          onChange={(floor) => look({ floor: floor || undefined })}
        />
      )}
      <StageFilter apartments={apartments} />
      {/* A phone has no column headers to sort by, and the chart's legend is near. */}
      {isPhone ? (
        <SelectField
          label={t`Sort by`}
          value={view.sort}
          options={SORT_KEYS.map((value) => ({ value, label: columns[value] }))}
          onChange={(sort) => look({ sort: sort as SortKey, isDescending: sort === 'extras' })}
        />
      ) : (
        <SelectField
          label={columns.state}
          value={view.state ?? ''}
          options={[all, ...APARTMENT_STATES.map((value) => ({ value, label: states[value] }))]}
          onChange={(picked) => look({ state: APARTMENT_STATES.find((one) => one === picked) })}
        />
      )}
    </div>
  );
}

/** Offers each stage with the states that it has somewhere, and counts them. */
function StageFilter({ apartments }: { apartments: BoardApartment[] }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { look, $view } = usePart(createBoard);
  const { stage: held } = useStore($view);
  const { stages } = useOffice().project;
  const names = useStageStateNames();
  const options = stages.flatMap(({ code, name }) =>
    STAGE_STATES.flatMap((state) => {
      const count = apartments.filter((one) => stateIn(one, code) === state).length;
      const isHeld = held?.code === code && held.state === state;
      const label = `${text(name)}: ${names[state]} (${count})`;
      return count > 0 || isHeld
        ? { value: `${state} ${code}`, label, stage: { code, state } }
        : [];
    }),
  );
  if (stages.length === 0) return null;
  return (
    <div className={styles.wideFilter}>
      {' '}
      <SelectField
        label={t`Stage`}
        value={held ? `${held.state} ${held.code}` : ''}
        options={[{ value: '', label: t`All` }, ...options]}
        onChange={(picked) => look({ stage: options.find(({ value }) => value === picked)?.stage })}
      />
    </div>
  );
}
