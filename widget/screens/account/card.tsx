import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../../kit/icon';
import { badge } from '../status/status-message.css';
import { BackButton } from './back-button';
import * as styles from './card.css';

interface CardProps {
  title: string;
  icon?: IconNode;
  lead?: ReactNode;
  width?: keyof typeof styles.width;
  children?: ReactNode;
}

/** The frame of every account page, with the way back to the design. */
export function Card({ title, icon, lead, width = 'narrow', children }: CardProps): ReactNode {
  return (
    <div part="account" className={styles.screen}>
      <div className={styles.width[width]}>
        <BackButton className={styles.back} />
        <div className={styles.card}>
          {icon && (
            <span className={badge}>
              <Icon shape={icon} />
            </span>
          )}
          <h2 className={styles.title}>{title}</h2>
          {lead && <p className={styles.lead}>{lead}</p>}
          {children}
        </div>
      </div>
    </div>
  );
}
