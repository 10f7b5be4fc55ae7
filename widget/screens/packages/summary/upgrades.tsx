import { useLingui } from '@lingui/react/macro';
import { useId, useRef, useState, type ReactNode } from 'react';
import { hasOnRequest, totalOf } from '../../../../src/designer/design/totals';
import { upgradesOf, type Upgrade } from '../../../../src/designer/packages/budgeting';
import type { Work } from '../../../../src/designer/state';
import type { Design } from '../../../../src/domain/design/design';
import { formatCents, formatDifference, type Cents } from '../../../../src/domain/money';
import { useDesigner, useText } from '../../../app/context';
import { Button } from '../../../kit/button';
import { muted } from '../../../theme/base.css';
import { useLineName } from '../agreed-line';
import { lacking } from './summary-screen.css';
import * as styles from './upgrades.css';

const FIRST_FEW = 5;

/** What stands between the buyer and their budget, the dearest first. */
export function Upgrades({ work, budget }: { work: Work; budget: Cents }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { choosing, prompts, $state } = useDesigner();
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const [taken, setTaken] = useState<{ name: string; leaves?: Design; undo: () => void }>();
  const upgrades = upgradesOf(work);
  const total = totalOf(work);
  const [sum, gap] = [formatCents(budget), formatCents(Math.abs(budget - total))];
  // After any other change, going back would undo that too.
  const last = taken?.leaves === work.design ? taken : undefined;
  const name = last?.name ?? '';

  /** The button that was pressed is about to go. */
  function andFocus(action: () => void): void {
    action();
    heading.current?.focus({ preventScroll: true });
  }
  function takeBack({ line, wayBack }: Upgrade): void {
    const undo = choosing.chooseAll(wayBack);
    setTaken({ name: text(line.groupName), leaves: $state.get().work?.design, undo });
  }

  return (
    <section part="upgrades" className={styles.card} aria-labelledby={id}>
      <div>
        <h3 ref={heading} id={id} tabIndex={-1} className={styles.title}>
          {t`Your dearest upgrades`}
        </h3>
        <p className={total > budget ? styles.over : muted}>
          {total > budget
            ? t`You are ${gap} over your budget of ${sum}.`
            : t`${gap} is left of your budget of ${sum}.`}
        </p>
        {hasOnRequest(work) && (
          <p className={lacking}>{t`What has no price yet is not counted.`}</p>
        )}
        <Button look="link" onClick={() => prompts.$prompt.set({ name: 'budget' })}>
          {t`Change the budget`}
        </Button>
        <p className={styles.undo}>
          <span role="status">{last && t`Back to the standard: ${name}.`}</span>
          {last && <Button look="link" onClick={() => andFocus(last.undo)}>{t`Undo`}</Button>}
        </p>
      </div>
      <div>
        {upgrades.length === 0 && !hasOnRequest(work) && (
          <p
            className={muted}
          >{t`Nothing that you can still change costs more than the standard.`}</p>
        )}
        <ul>
          {upgrades.slice(0, showsAll ? undefined : FIRST_FEW).map((upgrade) => (
            <Row
              key={`${upgrade.line.room} ${upgrade.line.group}`}
              upgrade={upgrade}
              onTakeBack={() => andFocus(() => takeBack(upgrade))}
            />
          ))}
        </ul>
        {upgrades.length > FIRST_FEW && (
          <Button look="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t`Show fewer` : t`Show all`}
          </Button>
        )}
      </div>
    </section>
  );
}

function Row({ upgrade, onTakeBack }: { upgrade: Upgrade; onTakeBack: () => void }): ReactNode {
  const { line, room, alongWith, savedCents } = upgrade;
  const { t } = useLingui();
  const text = useText();
  const nameOf = useLineName();
  const id = useId();
  const replacement = nameOf(upgrade.replacement);
  const others = [...new Set(alongWith.map(({ groupName }) => text(groupName)))].join(', ');
  return (
    <li className={styles.row}>
      <div id={id} className={styles.words}>
        <p className={styles.small}>
          {text(line.groupName)} · {room ? text(room) : t`For all rooms`}
        </p>
        <p className={styles.name}>{nameOf(line)}</p>
        <p className={styles.small}>
          {t`In its place: ${replacement}`}
          {others && ` · ${t`Goes back with it: ${others}`}`}
        </p>
      </div>
      <p className={styles.price}>{formatDifference(savedCents)}</p>
      <Button className={styles.back} aria-describedby={id} onClick={onTakeBack}>
        {t`Back to standard`}
      </Button>
    </li>
  );
}
