import { useLingui } from '@lingui/react/macro';
import { ArrowRight, FileSpreadsheet, Link, Sofa } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { ListedProject } from '../../../../src/contract/page-endpoints';
import { createLanding } from '../../../../src/designer/pages/landing';
import { useDesignerState, useIsPhone } from '../../../app/context';
import { button } from '../../../kit/button.css';
import { Icon } from '../../../kit/icon';
import { LayerStack } from '../../../pictures/layer-stack';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { badge } from '../../status/status-message.css';
import * as styles from './project-list.css';

export function ProjectList(props: {
  projects: ListedProject[];
  isServerEmpty: boolean;
}): ReactNode {
  const { t } = useLingui();
  const { locale } = useDesignerState();
  if (props.isServerEmpty) {
    return (
      <div className={styles.notice}>
        <span className={badge}>
          <Icon shape={FileSpreadsheet} />
        </span>
        <h2 className={styles.name}>{t`No projects yet`}</h2>
        <p
          className={muted}
        >{t`Is this your server? Open the set-up link that it printed at start, or go on in the office.`}</p>
        <a className={button.secondary} href={`/${locale}/office`}>{t`Open the office`}</a>
      </div>
    );
  }
  if (props.projects.length === 0) {
    return (
      <div className={styles.notice}>
        <span className={badge}>
          <Icon shape={Link} />
        </span>
        <h2 className={styles.name}>{t`Start from your developer's link`}</h2>
        <p
          className={muted}
        >{t`You will find it on their website, or in the email that they sent you.`}</p>
      </div>
    );
  }
  return (
    <>
      <h2 className={styles.title}>{t`Choose your project`}</h2>
      <ul className={styles.list}>
        {props.projects.map((project) => (
          <ProjectCard key={project.id} project={project} />
        ))}
      </ul>
      <p className={muted}>{t`Is yours not here? Use the link that your developer gave you.`}</p>
    </>
  );
}

function ProjectCard({ project }: { project: ListedProject }): ReactNode {
  const { t } = useLingui();
  const { locale } = useDesignerState();
  const size = useIsPhone() ? 'phone' : 'desktop';
  const { linkTo } = usePart(createLanding);
  const [hasPicture, setHasPicture] = useState(project.layers.length > 0);
  return (
    <li>
      {/* With a target, the hosted page's router leaves the click to the browser. */}
      <a part="project" className={styles.card} href={linkTo(project, locale)} target="_top">
        <div className={styles.picture} aria-hidden>
          {hasPicture ? (
            <LayerStack
              addresses={project.layers.map((layer) => layer[size])}
              label={project.name}
              loadingLabel={t`Loading`}
              isLazy
              onFailed={() => setHasPicture(false)}
            />
          ) : (
            <Icon shape={Sofa} className={styles.placeholder} />
          )}
        </div>
        <div className={styles.words}>
          <h3 className={styles.name}>{project.name}</h3>
          <p className={muted}>{[project.company, project.address].filter(Boolean).join(' · ')}</p>
        </div>
        <span className={styles.arrow}>
          <Icon shape={ArrowRight} />
        </span>
      </a>
    </li>
  );
}
