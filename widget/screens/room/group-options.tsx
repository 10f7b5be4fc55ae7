import { useLingui } from '@lingui/react/macro';
import { memo, useId, useState, type ReactNode } from 'react';
import type { PricedOption, RoomGroup } from '../../../src/designer/design/room-groups';
import type { Work } from '../../../src/designer/state';
import { findSlot } from '../../../src/domain/design/design';
import { useIsStaff, useText } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { useFigures } from '../../app/use-figures';
import { Button } from '../../kit/button';
import { classNames } from '../../kit/class-names';
import { isPictured, Swatch } from '../../pictures/swatch';
import { figures, muted } from '../../theme/base.css';
import { Ask } from './ask';
import { Stepper, YesOrNo } from './counting';
import * as styles from './group-options.css';
import { OptionRadio, useChosen, useOptions, type OptionProps } from './option-radio';
import { PinsButton } from './pins-button';

const SpecialOption = lazyView(() => import('../packages/special-option'));
const AgreedGroup = lazyView(() => import('../packages/agreed-group'));
const SpecialSwitch = lazyView(() => import('../staff/special-switch'));
const OptionFilter = lazyView(() => import('./option-filter'));

/** Fewer options are taken in at a glance. */
const MANY = 12;

interface GroupOptionsProps {
  work: Work;
  roomGroup: RoomGroup;
  onDetails: (details: { code: string; opener: HTMLElement }) => void;
}

export function GroupOptions({ work, roomGroup, onDetails }: GroupOptionsProps): ReactNode {
  const special = findSlot(work.saved?.specials ?? [], roomGroup.choice);
  const name = useId();
  const specialOption = special && (
    <Extra>
      <SpecialOption work={work} roomGroup={roomGroup} special={special} name={name} />
    </Extra>
  );
  const specialSwitch = useIsStaff() && (
    <Extra>
      <SpecialSwitch work={work} roomGroup={roomGroup} special={special} />
    </Extra>
  );
  const prices = roomGroup.options.some(({ onRequest }) => onRequest) && (
    <Ask work={work} room={roomGroup.room} roomGroup={roomGroup} place="prices" />
  );
  return roomGroup.agreed ? (
    <div part="group" className={styles.group}>
      <Extra>
        <AgreedGroup work={work} roomGroup={roomGroup} />
      </Extra>
    </div>
  ) : (
    <Group
      {...{ roomGroup, onDetails, specialOption, specialSwitch, prices }}
      layout={work.layout}
      id={name}
    />
  );
}

interface GroupProps extends Omit<GroupOptionsProps, 'work'> {
  layout: Work['layout'];
  /** Of its heading, and the name of its radio inputs. */
  id: string;
  specialOption: ReactNode;
  specialSwitch: ReactNode;
  /** For asking those that are on request. */
  prices: ReactNode;
}

/** Without the design among its props, it is not drawn again for a choice in another group. */
const Group = memo(function Group(props: GroupProps): ReactNode {
  const { layout, id, roomGroup, onDetails } = props;
  const { group, terms, selected, isEverywhere, choice, noneCents = 0 } = roomGroup;
  const { t } = useLingui();
  const text = useText();
  const { linePrice, perUnit, quantity } = useFigures(layout);
  const options = useOptions(layout, roomGroup, id);
  const [fits, setFits] = useState<(option: PricedOption) => boolean>();
  const isMany = options.length >= MANY;
  const { material } = selected;
  const name = text(group.name);
  const description = text(group.description);
  const allowance = roomGroup.allowanceCents && perUnit(roomGroup.allowanceCents, material.unit);
  const Title = text(group.heading) ? 'h4' : 'h3';

  const isCounted = (terms.maxCount ?? 1) > 1;
  const isYesOrNo = terms.optional && !isCounted;
  const isSole = isYesOrNo && options.length === 1;
  const isPlain = !isCounted && !isYesOrNo;
  // Sockets and appliances are told apart by their names, and finishes by their looks.
  const hasTiles = options.some(({ material }) =>
    isPlain || group.hasSurface
      ? isPictured(material)
      : material.swatch && !material.photos?.length,
  );
  const isShown = (option: PricedOption): boolean =>
    !isMany || option === selected || (fits?.(option) ?? true);
  const prices = [linePrice({ cents: noneCents, count: 0 }), linePrice(selected)] as const;

  const answers = isYesOrNo && (
    <div className={styles.answers} role="radiogroup" aria-labelledby={id}>
      <YesOrNo
        roomGroup={roomGroup}
        name={isSole ? id : `${id}-any`}
        prices={[prices[0], choice.special ? '' : prices[1]]}
      />
      {isSole && props.specialOption}
    </div>
  );
  return (
    <div part="group" className={styles.group}>
      <div className={styles.row}>
        <Title id={id} className={styles.title}>
          {name}
        </Title>
        <span className={classNames(muted, figures)}>
          {isEverywhere
            ? t`For all rooms`
            : (isPlain || roomGroup.quantity !== '1') &&
              quantity(roomGroup.quantity, material.unit)}
        </span>
      </div>
      {description && <p className={muted}>{description}</p>}
      {allowance && (
        <p part="allowance" className={styles.allowance}>{t`Included up to ${allowance}`}</p>
      )}
      {answers}
      {isMany && (
        <Button
          look="link"
          aria-expanded={!!fits}
          aria-describedby={id}
          onClick={() => setFits(fits ? undefined : () => () => true)}
        >
          {t`Filter`}
        </Button>
      )}
      {isMany && fits && (
        <Extra onFailed={() => setFits(undefined)} fallback={false}>
          <OptionFilter roomGroup={roomGroup} onChange={setFits} />
        </Extra>
      )}
      {!isSole && (
        <div
          className={hasTiles ? styles.options : styles.rows}
          role="radiogroup"
          aria-labelledby={id}
        >
          <Options
            Option={hasTiles ? OptionTile : OptionRow}
            roomGroup={roomGroup}
            options={options.filter((_, at) => isShown(roomGroup.options[at] as PricedOption))}
          />
          {props.specialOption}
        </div>
      )}
      {isCounted && !choice.special && <Stepper roomGroup={roomGroup} />}
      {terms.marks && <PinsButton roomGroup={roomGroup} />}
      <div className={styles.footer}>
        {isSole && isPictured(material) && (
          <Swatch material={material} className={styles.thumbnail} />
        )}
        <p className={styles.chosen}>
          {isSole
            ? text(material.name)
            : !choice.special && (
                <>
                  {choice.count === 0
                    ? t`None`
                    : `${isCounted ? `${choice.count} × ` : ''}${text(material.name)}`}
                  {' · '}
                  <span className={styles.chosenPrice}>{prices[choice.count && 1]}</span>
                </>
              )}
        </p>
        <Button
          look="link"
          aria-label={t`Details: ${name}`}
          onClick={(event) => onDetails({ code: group.code, opener: event.currentTarget })}
        >
          {t`Details`}
        </Button>
      </div>
      {props.prices}
      {props.specialSwitch}
    </div>
  );
});

interface OptionsProps {
  Option: typeof OptionTile;
  roomGroup: RoomGroup;
  options: ReturnType<typeof useOptions>;
}

/** All that a tap draws again at once. */
function Options({ Option, roomGroup, options }: OptionsProps): ReactNode {
  const chosen = useChosen(roomGroup);
  return options.map((option) => (
    <Option key={option.material.code} {...option} isChosen={option.material.code === chosen} />
  ));
}

/** A room may have hundreds, and a choice changes two of them. */
const OptionTile = memo(function OptionTile(props: OptionProps): ReactNode {
  return (
    <label part="option" className={styles.option}>
      <OptionRadio {...props} />
      <Swatch material={props.material} className={styles.swatch} />
      <span className={styles.name}>{useText()(props.material.name)} </span>
      <span className={styles.price}>{props.price}</span>
      {props.unitPrice && <span className={styles.unitPrice}>{props.unitPrice}</span>}
    </label>
  );
});

const OptionRow = memo(function OptionRow(props: OptionProps): ReactNode {
  const { material } = props;
  return (
    <label part="option" className={styles.option}>
      <OptionRadio {...props} />
      <span className={styles.card}>
        {isPictured(material) && <Swatch material={material} className={styles.thumbnail} />}
        <span className={styles.cardName}>
          {useText()(material.name)} <span className={styles.unitPrice}>{props.unitPrice}</span>
        </span>
        <span className={figures}>{props.price}</span>
      </span>
    </label>
  );
});
