import { useId, type ReactNode } from 'react';
import { muted } from '../../theme/base.css';
import * as frame from './frame.css';
import * as styles from './page.css';

interface PageProps {
  title: string;
  /** What the page is for, in a sentence. */
  lead: string | undefined;
  /** The page's main action. */
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, action, children }: PageProps): ReactNode {
  return (
    <div className={frame.page}>
      <div className={frame.header}>
        <div>
          <h2 className={frame.title}>{title}</h2>
          {lead && <p className={frame.lead}>{lead}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}

interface PanelProps {
  title: string;
  lead?: string;
  /** A plain one has no sheet of its own, for use inside a dialog. */
  look?: 'sheet' | 'plain';
  children?: ReactNode;
}

export function Panel({ title, lead, look = 'sheet', children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.panel[look]}>
      <div>
        <h3 id={id} className={styles.panelTitle}>
          {title}
        </h3>
        {lead && <p className={styles.panelLead}>{lead}</p>}
      </div>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.figureRow}>
      {figures.map(([label, value]) => (
        <div key={label} className={styles.figure}>
          <dt className={muted}>{label}</dt>
          <dd className={styles.figureValue}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Definitions({ items }: { items: [name: string, text: string][] }): ReactNode {
  return (
    <dl className={styles.rows}>
      {items.map(([name, text]) => (
        <div key={name} className={styles.definition}>
          <dt className={styles.strong}>{name}</dt>
          <dd className={muted}>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
