import { useLingui } from '@lingui/react/macro';
import type { ComponentProps, ReactNode } from 'react';
import type { Notice } from '../../src/designer/design/choosing';
import { totalOf } from '../../src/designer/design/totals';
import { earlierIn } from '../../src/designer/packages/earlier';
import { selectedUser, type Work } from '../../src/designer/state';
import { byCode } from '../../src/domain/by-code';
import { findGroup } from '../../src/domain/catalogue/price-list';
import { formatDate } from '../../src/domain/dates';
import { packageOrDefault } from '../../src/domain/design/choose';
import { findSlot, type Choice, type SlotAddress } from '../../src/domain/design/design';
import { afterTap } from '../../src/domain/design/option-prices';
import { quote } from '../../src/domain/design/quote';
import { formatCents, formatDifference } from '../../src/domain/money';
import { useDesigner, useDesignerState, useText } from '../app/context';
import { Button } from '../kit/button';
import { figures } from '../theme/base.css';
import * as styles from './notice-card.css';
import type { Closing } from './use-closing-action';

const MAX_OFFERED_PACKAGES = 3;

export function RuleNews(props: {
  work: Work;
  notice: Notice & { kind: 'rules' };
  closing: Closing;
}): ReactNode {
  const { work, notice, closing } = props;
  const { changes, availableAgain } = notice;
  const { priceList } = work.layout;
  const { t } = useLingui();
  const { choosing } = useDesigner();
  const names = useNames(work);
  return (
    <>
      {changes.map((change, index) => (
        <Line key={index} amount={formatDifference(change.cents)}>
          {names.change(change.from, change)}
        </Line>
      ))}
      {changes.length > 0 && availableAgain.length > 0 && (
        <p className={styles.heading}>{t`Your earlier choice is available again`}</p>
      )}
      {availableAgain.map((choice, index) => {
        const earlier = `${names.slot(choice)}: ${names.material(choice.material)}`;
        const restored = quote(priceList, afterTap(priceList, work.design, choice));
        const amount = findSlot(restored.lines, choice)?.on_request
          ? t`Price on request`
          : formatDifference(restored.total_cents - totalOf(work));
        return (
          <Line key={index} amount={amount}>
            <Action
              onClick={closing(() => choosing.choose(choice))}
            >{t`Restore ${earlier}`}</Action>
          </Line>
        );
      })}
    </>
  );
}

export function LostChoices({ work, lost }: { work: Work; lost: Choice[] }): ReactNode {
  const names = useNames(work);
  const lines = lost.flatMap((choice) => {
    const now = findSlot(work.design.choices, choice);
    return now ? names.change(choice, now) : [];
  });
  return [...new Set(lines)].map((line) => <Line key={line}>{line}</Line>);
}

/** The apartment's order, or else the ways back to what the buyer has begun. */
export function EarlierWork({ work, draft }: { work: Work; draft?: string }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { router, prompts } = useDesigner();
  const state = useDesignerState();
  const { packages, variants } = work.layout;
  const earlier = state.holdings ? earlierIn(work, state.holdings) : [];
  const client = selectedUser(state);
  const toDashboard = (): void =>
    router.goToAccount(client ? `/dashboard/${client}` : '/dashboard');

  const order = earlier[0]?.order;
  if (order) {
    const date = formatDate(order.confirmed_on);
    return (
      <Line amount={formatCents(order.total_cents)}>
        <Action onClick={toDashboard}>{t`See your order, confirmed on ${date}`}</Action>
      </Line>
    );
  }
  return (
    <>
      {draft && (
        <Action onClick={() => void router.resumeDraft(draft)}>
          {t`Continue your unsaved design`}
        </Action>
      )}
      {earlier.slice(0, MAX_OFFERED_PACKAGES).map(({ id, apartment_layout_id, ...saved }) => {
        const title = saved.name ?? text(packageOrDefault(packages, saved.package).name);
        const variant = variants.find((one) => one.id === apartment_layout_id);
        const name = variant && variants.length > 1 ? `${title} (${text(variant.name)})` : title;
        const open = (): void => void router.openSavedPackage(id, apartment_layout_id);
        return (
          <Action key={id} onClick={() => prompts.beforePackageChange(open)}>
            {t`Open ${name}`}
          </Action>
        );
      })}
      {earlier.length > MAX_OFFERED_PACKAGES && (
        <Action onClick={toDashboard}>{t`See all your packages`}</Action>
      )}
    </>
  );
}

export function FixedVariant({ work }: { work: Work }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { router } = useDesigner();
  const order = useDesignerState().holdings?.order;
  const variant = work.layout.variants.find(({ id }) => id === order?.apartment_layout_id);
  if (!variant) return null;
  const name = text(variant.name);
  return <Action onClick={() => void router.switchVariant(variant.id)}>{t`Go to ${name}`}</Action>;
}

function Action(props: ComponentProps<typeof Button>): ReactNode {
  return <Button look="link" className={styles.action} {...props} />;
}

function Line({ amount, children }: { amount?: string; children: ReactNode }): ReactNode {
  return (
    <p className={styles.line}>
      <span>{children}</span> {amount && <span className={figures}>{amount}</span>}
    </p>
  );
}

interface Names {
  material: (code: string) => string;
  /** The group, and its room unless that is the one on screen or it holds for all. */
  slot: (slot: SlotAddress) => string;
  change: (from: Choice, to: Choice) => string;
}

function useNames({ layout: { rooms, groups, materials, priceList } }: Work): Names {
  const { t } = useLingui();
  const text = useText();
  const { page } = useDesignerState();
  function material(code: string): string {
    const found = materials.find((candidate) => candidate.code === code);
    return found ? text(found.name) : t`a material that is no longer offered`;
  }
  function held({ material: code, count }: Choice): string {
    return count === 0 ? t`None` : `${count > 1 ? `${count} × ` : ''}${material(code)}`;
  }
  function slot({ room, group }: SlotAddress): string {
    const name = text(byCode(groups, group).name);
    const isPlain =
      findGroup(priceList, group)?.appliesToAll || (page.name === 'room' && page.room === room);
    return isPlain ? name : `${name} (${text(byCode(rooms, room).name)})`;
  }
  return {
    material,
    slot,
    change: (from, to) => `${slot(to)}: ${held(from)} → ${held(to)}`,
  };
}
