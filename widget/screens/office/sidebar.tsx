import { useLingui } from '@lingui/react/macro';
import {
  Bell,
  ClipboardList,
  Code,
  FileSpreadsheet,
  History,
  LayoutList,
  Mail,
  ShieldCheck,
  UserRoundPlus,
  UserRoundSearch,
  Webhook,
  type IconNode,
} from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import { createEntrance } from '../../../src/designer/office/entrance';
import { pathTo, sectionsFor, type Section } from '../../../src/designer/office/places';
import { Icon } from '../../kit/icon';
import { SelectField } from '../../kit/select-field';
import { usePart } from '../account/account-provider';
import * as styles from './frame.css';
import { OfficeLink } from './links';
import { useDesk } from './office-context';

/** Beside the page where there is room, and otherwise a row above it. */
export function Sidebar({ section }: { section: Section }): ReactNode {
  const { t } = useLingui();
  const { office, project, isAdmin } = useDesk();
  const entrance = usePart(createEntrance);
  const current = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [section]);

  const items: Record<Section, [IconNode, string]> = {
    board: [LayoutList, t`Board`],
    leads: [UserRoundPlus, t`Leads`],
    customers: [UserRoundSearch, t`Customers`],
    orders: [ClipboardList, t`Orders`],
    mail: [Mail, t`Mail`],
    workbook: [FileSpreadsheet, t`Workbook`],
    embed: [Code, t`Embed code`],
    audit: [History, t`Audit trail`],
    staff: [ShieldCheck, t`Staff`],
    integrations: [Webhook, t`Integrations`],
    notifications: [Bell, t`My notifications`],
  };
  const projects = office.projects.filter(
    ({ id, is_archived }) => !is_archived || id === project.id,
  );
  return (
    <div className={styles.sidebar}>
      {projects.length > 1 && (
        <div className={styles.project}>
          <SelectField
            label={t`Project`}
            value={String(project.id)}
            options={projects.map(({ id, name }) => ({ value: String(id), label: name }))}
            onChange={(id) => entrance.go(pathTo({ section, projectId: Number(id) }))}
          />
        </div>
      )}
      <nav aria-label={t`Office`} className={styles.sections}>
        {sectionsFor(isAdmin).map((name) => (
          <OfficeLink
            key={name}
            ref={name === section ? current : undefined}
            to={{ section: name }}
            className={styles.section}
            aria-current={name === section ? 'page' : undefined}
          >
            <Icon shape={items[name][0]} className={styles.sectionIcon} />
            {items[name][1]}
          </OfficeLink>
        ))}
      </nav>
    </div>
  );
}
