import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import type { Version } from '../../../../src/contract/versions';
import { createFiles } from '../../../../src/designer/office/files';
import { createImporting } from '../../../../src/designer/office/importing';
import { createVersions } from '../../../../src/designer/office/versions';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { tag } from '../controls.css';
import { useOffice } from '../office-context';
import { Panel } from '../page';
import { rowLinks, strong } from '../page.css';
import { WhenLoaded } from '../states';
import { useTimes } from '../use-times';
import { FieldValues } from './changes';
import { LongList } from './long-list';
import * as styles from './workbook.css';

export function VersionList(): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const { $versions, load } = usePart(createVersions);
  useEffect(() => void load(project.id), [load, project.id]);
  return (
    <Panel
      title={t`Versions`}
      lead={t`Every publish and every edit in the office is kept. Bringing one back shows a preview first.`}
    >
      <WhenLoaded
        loaded={useStore($versions)}
        retry={() => load(project.id)}
        show={(versions) => (
          <LongList
            items={versions}
            first={5}
            show={(version) => <VersionRow version={version} isNewest={version === versions[0]} />}
          />
        )}
      />
    </Panel>
  );
}

function VersionRow({ version, isNewest }: { version: Version; isNewest: boolean }): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const times = useTimes();
  const files = usePart(createFiles);
  const { previewVersion } = usePart(createImporting);
  const { number, at, author, restored, edited } = version;
  const { added = 0, changed = 0, retired = 0, settings = 0 } = version;
  const source = {
    file: version.file_name ?? t`Workbook published`,
    edit: version.file_name ?? t({ message: 'Edit', context: 'version' }),
    restore: t`Version ${restored} brought back`,
  }[version.kind];
  const counts = [
    added + changed + retired > 0 && t`${added} added, ${changed} changed, ${retired} retired`,
    settings > 0 &&
      t`${plural(settings, { one: '# setting changed', other: '# settings changed' })}`,
  ];
  return (
    <>
      <p className={styles.subject}>
        <span className={strong}>{t`Version ${number}`}</span>{' '}
        {isNewest && <span className={tag.success}>{t`Live`}</span>}
        <span className={styles.aside}>
          {[times.moment(at), author].filter(Boolean).join(' · ')}
        </span>
      </p>
      <div className={styles.detail}>
        <p>{edited ? edited.codes.filter(Boolean).join(' · ') : source}</p>
        {edited ? (
          edited.fields.map((field) => (
            <p key={field.column} className={muted}>
              {field.column}: <FieldValues field={field} />
            </p>
          ))
        ) : (
          <p className={muted}>{counts.filter(Boolean).join(' · ')}</p>
        )}
      </div>
      <div className={`${rowLinks} ${styles.versionLinks}`}>
        {!isNewest && (
          <ActionButton
            look="link"
            label={t`Bring back version ${number}`}
            act={() => previewVersion(project.id, number)}
          >
            {t`Bring back`}
          </ActionButton>
        )}
        <ActionButton
          look="link"
          label={t`Download version ${number}`}
          act={() => files.projectWorkbook(project.id, number)}
        >
          {t`Download`}
        </ActionButton>
      </div>
    </>
  );
}
