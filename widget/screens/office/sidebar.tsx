import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import {
  Bell,
  ChartColumn,
  ClipboardList,
  Code,
  FileSpreadsheet,
  History,
  LayoutList,
  Mail,
  MessageCircle,
  PencilRuler,
  QrCode,
  ReceiptEuro,
  ShieldCheck,
  Truck,
  UserRoundPlus,
  UserRoundSearch,
  Webhook,
  type IconNode,
} from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import { createEntrance } from '../../../src/designer/office/entrance';
import { mayOpen, MENU, pathTo, type Section } from '../../../src/designer/office/places';
import { createOfficeRequests } from '../../../src/designer/requests/office-requests';
import { Icon } from '../../kit/icon';
import { SelectField } from '../../kit/select-field';
import { screenReaderOnly } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { tag } from './controls.css';
import * as styles from './frame.css';
import { OfficeLink } from './links';
import { useOffice } from './office-context';
import { useRefresh } from './use-refresh';

/** Beside the page where there is room, and otherwise a row above it. */
export function Sidebar({ section }: { section: Section }): ReactNode {
  const { t } = useLingui();
  const { office, project, isAdmin } = useOffice();
  const entrance = usePart(createEntrance);
  const current = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [section]);

  const items: Record<Section, [IconNode, string]> = {
    board: [LayoutList, t`Board`],
    requests: [MessageCircle, t`Requests`],
    leads: [UserRoundPlus, t`Leads`],
    customers: [UserRoundSearch, t`Customers`],
    orders: [ClipboardList, t`Orders`],
    purchases: [Truck, t`Purchases`],
    cards: [QrCode, t`Room cards`],
    invoices: [ReceiptEuro, t`To invoice`],
    insights: [ChartColumn, t`Insights`],
    mail: [Mail, t`Mail`],
    edit: [PencilRuler, t`Edit project`],
    workbook: [FileSpreadsheet, t`Workbook`],
    embed: [Code, t`Embed code`],
    audit: [History, t`Audit trail`],
    staff: [ShieldCheck, t`Staff`],
    integrations: [Webhook, t`Integrations`],
    notifications: [Bell, t`My notifications`],
  };
  const headings: Record<keyof typeof MENU, string> = {
    project: t`Set-up`,
    buyers: t`Buyers`,
    site: t`Construction`,
    money: t`Finance`,
    company: t`Company`,
  };
  const linkTo = (name: Section): ReactNode => (
    <OfficeLink
      key={name}
      ref={name === section ? current : undefined}
      to={{ section: name }}
      className={styles.section}
      aria-current={name === section ? 'page' : undefined}
    >
      <Icon shape={items[name][0]} className={styles.sectionIcon} />
      {items[name][1]}
      {name === 'requests' && <Unanswered key={project.id} />}
    </OfficeLink>
  );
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
        {Object.entries(MENU).map(([key, sections]) => {
          const heading = headings[key as keyof typeof MENU];
          return (
            <div key={key} role="group" aria-label={heading} className={styles.menuGroup}>
              <span aria-hidden className={styles.menuHeading}>
                {heading}
              </span>
              {sections.filter((name) => mayOpen(name, isAdmin)).map(linkTo)}
            </div>
          );
        })}
      </nav>
    </div>
  );
}

function Unanswered(): ReactNode {
  const { t } = useLingui();
  const { id } = useOffice().project;
  const requests = usePart(createOfficeRequests);
  const loaded = useStore(requests.$unanswered);
  useEffect(() => void requests.count(id), [requests, id]);
  useRefresh(() => requests.count(id));
  if (loaded.status !== 'ready' || loaded.value.count === 0) return null;
  return (
    <span className={tag.info}>
      {loaded.value.count} <span className={screenReaderOnly}>{t`waiting for an answer`}</span>
    </span>
  );
}
