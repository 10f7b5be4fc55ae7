import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { createMaterials } from '../../../../src/designer/pages/materials';
import {
  MATERIALS_PATHS,
  type MaterialsView,
} from '../../../../src/designer/pages/materials-paths';
import { useDesigner, useDesignerState, useIsStaff } from '../../../app/context';
import { Button } from '../../../kit/button';
import { SelectField } from '../../../kit/select-field';
import { Spinner } from '../../../kit/spinner';
import { useAccount, usePart } from '../../account/account-provider';
import { BackButton } from '../../account/back-button';
import { useLoad } from '../../account/form/use-load';
import { LoadFailure } from '../load-failure';
import { back, screen, title } from '../page.css';
import { PagesProvider } from '../pages-provider';
import { Browser } from './browser';
import * as styles from './materials.css';

export default function MaterialsScreen(props: { view: MaterialsView }): ReactNode {
  return (
    <PagesProvider>
      <Catalogue {...props} />
    </PagesProvider>
  );
}

function Catalogue({ view }: { view: MaterialsView }): ReactNode {
  const { t } = useLingui();
  const { accountRouter } = useAccount();
  const { work, projects } = useDesignerState();
  const isStaff = useIsStaff();
  const [pickedId, setPickedId] = useState<number>();
  const project = work?.layout.project ?? projects.find(({ id }) => id === pickedId) ?? projects[0];
  const materials = usePart(createMaterials);
  // Logging out must take away the prices that were for staff.
  const key = `${project?.id} ${useStore(useDesigner().$session)?.user?.id}`;
  const { loaded, retry } = useLoad(() => materials.load(view, project?.id), key);
  const outcome = loaded?.value;

  return (
    <div part="materials" className={screen}>
      <div className={styles.page}>
        <BackButton className={back} />
        <div className={styles.header}>
          <div>
            <h2 className={title}>{t`Materials catalogue`}</h2>
            <p className={styles.subtitle}>{project?.name}</p>
          </div>
          <div className={styles.controls}>
            {!work && projects.length > 1 && (
              <SelectField
                label={t`Project`}
                value={String(project?.id)}
                options={projects.map(({ id, name }) => ({ value: String(id), label: name }))}
                onChange={(id) => setPickedId(Number(id))}
              />
            )}
            {view === 'priced' && (
              <Button
                onClick={() => accountRouter.go(MATERIALS_PATHS.client)}
              >{t`Client view`}</Button>
            )}
            {view === 'client' && isStaff && (
              <Button
                onClick={() => accountRouter.go(MATERIALS_PATHS.priced)}
              >{t`Show prices`}</Button>
            )}
          </div>
        </div>
        <div className={styles.content}>
          {!outcome && <Spinner label={t`Loading`} />}
          {outcome?.ok === false && <LoadFailure outcome={outcome} retry={retry} />}
          {outcome?.ok && <Browser categories={outcome.data} view={view} />}
        </div>
      </div>
    </div>
  );
}
