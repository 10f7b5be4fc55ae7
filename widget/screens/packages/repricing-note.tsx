import { useLingui } from '@lingui/react/macro';
import type { ReactNode, Ref } from 'react';
import type { Repricing } from '../../../src/designer/packages/confirming';
import type { Work } from '../../../src/designer/state';
import type { Line } from '../../../src/domain/design/lines';
import { formatCents, formatDecimal, type Cents } from '../../../src/domain/money';
import type { ChangedLine } from '../../../src/domain/order/digest';
import { useText } from '../../app/context';
import { useFigures } from '../../app/use-figures';
import { muted } from '../../theme/base.css';
import * as styles from './dialogs.css';

interface RepricingNoteProps {
  work: Work;
  change: Repricing;
  total: Cents;
  ref: Ref<HTMLDivElement>;
}

export function RepricingNote({ work, change, total, ref }: RepricingNoteProps): ReactNode {
  const { t } = useLingui();
  const vat = formatDecimal(work.layout.project.vat);
  const [before, after] = [change.totalBefore, total].map(formatCents);
  return (
    <div ref={ref} role="alert" tabIndex={-1} className={styles.changes}>
      <p className={styles.offerName}>{t`Not confirmed yet: the offer has changed`}</p>
      <ul className={styles.changeList} tabIndex={0} aria-label={t`Changes`}>
        {change.hasNewTerms && <li>{t`The terms and conditions have changed.`}</li>}
        {change.hasNewNote && <li>{t`The note on tax and payment has changed.`}</li>}
        {change.hasNewVat && <li>{t`VAT is now ${vat}%.`}</li>}
        {change.lines.map((line, index) => (
          <Change key={index} work={work} {...line} />
        ))}
      </ul>
      <p>
        {before === after
          ? t`The total is the same.`
          : t`The total was ${before} and is now ${after}.`}
      </p>
    </div>
  );
}

function Change({ work: { layout }, before, after }: ChangedLine & { work: Work }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { linePrice, quantity } = useFigures(layout);
  const slot = after ?? before;
  if (!slot) return null;

  const room = layout.rooms.find(({ code }) => code === slot.room);
  const details = (line: Line): string[] => [
    text(line.finishing),
    line.manufacturer ?? '',
    line.productCode ?? '',
    line.special ? '' : line.material,
    quantity(line.quantity, line.unit),
    text(line.description),
    line.special?.files.map(({ name }) => name).join(', ') ?? '',
  ];
  function describe(line: Line | undefined, other: Line | undefined): string {
    if (!line) return '—';
    if (line.count === 0) return `${t`Left out`} · ${linePrice(line)}`;
    // Under an unchanged name, the details that differ are the news.
    const isAlike = other && text(other.name) === text(line.name);
    const news = isAlike ? details(line).filter((one, at) => one !== details(other)[at]) : [];
    if (isAlike && line === after && JSON.stringify(line.pins) !== JSON.stringify(other.pins))
      news.push(t`other pins`);
    return [text(line.name), ...news, linePrice(line)].filter(Boolean).join(' · ');
  }
  return (
    <li>
      <p className={muted}>
        {room ? text(room.name) : slot.room} · {text(slot.groupName)}
      </p>
      <del>{describe(before, after)}</del> →{' '}
      <ins className={styles.now}>{describe(after, before)}</ins>
    </li>
  );
}
