import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Printer } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { BoardApartment } from '../../../src/contract/office';
import type { CardRun } from '../../../src/contract/papers';
import { createRoomCards } from '../../../src/designer/office/room-cards';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { LOCALE_LABELS, LOCALES, type Locale } from '../../../src/domain/language';
import { useText } from '../../app/context';
import { SelectField } from '../../kit/select-field';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { ActionButton } from '../office/action-button';
import { WithBoard } from '../office/board/with-board';
import { useOffice } from '../office/office-context';
import { Definitions, Page, Panel } from '../office/page';
import { fields, panel, start } from '../office/page.css';
import { Callout } from '../office/states';
import * as styles from './papers.css';

export function CardsPage(): ReactNode {
  const { t } = useLingui();
  const marks: [string, string][] = [
    [t`A black bar`, t`This differs from the standard, which is named below it.`],
    [t`A triangle`, t`The card's revision has changed this. What it was before is named below it.`],
    [
      t`The QR code`,
      t`Opens a page that says whether the card is still the current one. It needs no login.`,
    ],
  ];
  return (
    <Page
      title={t`Room cards`}
      lead={t`A page or two for each apartment's door: what to fit in each room, and the plan with its pins. They have no prices and no buyers' contacts.`}
    >
      <WithBoard show={({ apartments }) => <Printing apartments={apartments} />} />
      <Panel title={t`How to read a card`} lead={t`The marks survive a black-and-white copier.`}>
        <Definitions items={marks} />
      </Panel>
    </Page>
  );
}

/** Empty means all. Each narrows the ones after it. */
const EVERYWHERE = { building: '', floor: '', apartment: '' };

function Printing({ apartments }: { apartments: BoardApartment[] }): ReactNode {
  const { t, i18n } = useLingui();
  const text = useText();
  const { project } = useOffice();
  const cards = usePart(createRoomCards);
  const run = useStore(cards.$run);
  const [stage, setStage] = useState('');
  const [locale, setLocale] = useState(i18n.locale as Locale);
  const [{ building, floor, apartment }, setPlace] = useState(EVERYWHERE);

  const inBuilding = apartments.filter((one) => !building || one.building === building);
  const onFloor = inBuilding.filter((one) => !floor || one.floor === floor);
  const count = onFloor.filter(({ id }) => !apartment || String(id) === apartment).length;
  const named = (names: (string | null)[]): [string, string][] =>
    [...new Set(names)].flatMap((name) => (name ? [[name, name]] : []));
  const field = (
    label: string,
    value: string,
    options: [string, string][],
    onChange: (value: string) => void,
  ): ReactNode =>
    options.length > 0 && (
      <SelectField
        {...{ label, value, onChange }}
        options={[
          { value: '', label: t`All` },
          ...options.map(([value, label]) => ({ value, label })),
        ]}
      />
    );
  const print = (): Promise<void> =>
    cards.print(project.id, {
      ...{ stage: stage || undefined, building: building || undefined, floor: floor || undefined },
      ...{ apartment_id: Number(apartment) || undefined, locale },
    });

  return (
    <div className={panel.sheet}>
      <div className={fields}>
        {field(
          t`Stage`,
          stage,
          project.stages.map(({ code, name }) => [code, text(name) || code]),
          setStage,
        )}
        {field(t`Building`, building, named(apartments.map((one) => one.building)), (value) =>
          setPlace({ ...EVERYWHERE, building: value }),
        )}
        {field(
          t({ message: 'Floor', context: 'storey' }),
          floor,
          named(inBuilding.map((one) => one.floor)),
          (value) => setPlace({ ...EVERYWHERE, building, floor: value }),
        )}
        {field(
          t`Apartment`,
          apartment,
          onFloor.map((one) => [String(one.id), apartmentLabel(one)]),
          (value) => setPlace({ building, floor, apartment: value }),
        )}
        <SelectField
          label={t`Language of the cards`}
          value={locale}
          options={LOCALES.map((value) => ({ value, label: LOCALE_LABELS[value] }))}
          onChange={(value) => setLocale(value as Locale)}
        />
      </div>
      <ActionButton
        look="primary"
        icon={Printer}
        className={start}
        disabled={count === 0}
        act={print}
      >
        {t`${plural(count, { one: 'Make # card (PDF)', other: 'Make # cards (PDF)' })}`}
      </ActionButton>
      {run && <Progress run={run} />}
    </div>
  );
}

function Progress({ run: { state, done, total } }: { run: CardRun }): ReactNode {
  const { t } = useLingui();
  if (state === 'failed')
    return <Callout tone="error">{t`The cards could not be made. Please try again.`}</Callout>;
  if (state === 'ready')
    return <Callout tone="success">{t`The cards are ready, and are in your downloads.`}</Callout>;
  return (
    <div>
      <progress
        className={styles.progress}
        aria-label={t`Making the cards`}
        value={done}
        max={total}
      />
      <p
        className={muted}
      >{t`${done} of ${total} done. You can use the rest of the office meanwhile.`}</p>
    </div>
  );
}
