import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactNode } from 'react';
import { createLanding } from '../../../../src/designer/pages/landing';
import { DEFAULT_LOCALES, LOCALE_LABELS } from '../../../../src/domain/language';
import { useDesigner, useDesignerState } from '../../../app/context';
import { button } from '../../../kit/button.css';
import { InlineSelect } from '../../../kit/inline-select';
import { Spinner } from '../../../kit/spinner';
import { usePart } from '../../account/account-provider';
import { useLoad } from '../../account/form/use-load';
import { LoadFailure } from '../load-failure';
import { PagesProvider } from '../pages-provider';
import * as styles from './landing.css';
import { ProjectList } from './project-list';

export default function LandingScreen(): ReactNode {
  return (
    <PagesProvider>
      <Landing />
    </PagesProvider>
  );
}

function Landing(): ReactNode {
  const { t } = useLingui();
  const { router, markReady } = useDesigner();
  const { locale } = useDesignerState();
  const { loaded, retry } = useLoad(usePart(createLanding).load);
  useEffect(markReady, [markReady]);

  const outcome = loaded?.value;
  const steps = [
    [t`Pick your apartment`, t`Choose the project, the building and the floor plan.`],
    [
      t`Design it room by room`,
      t`Try floors, walls, tiles and kitchens. The room and the price change as you choose.`,
    ],
    [
      t`Save and confirm`,
      t`Share your design, download it as a PDF, and confirm it when you are ready.`,
    ],
  ];
  return (
    <div part="landing" className={styles.screen}>
      <div className={styles.bar}>
        <span className={styles.wordmark}>Home Designer</span>
        <InlineSelect
          label={t`Language`}
          value={locale}
          options={DEFAULT_LOCALES.map((code) => ({ value: code, label: LOCALE_LABELS[code] }))}
          onChange={(code) => router.switchLanguage(code as typeof locale)}
        >
          {locale.toUpperCase()}
        </InlineSelect>
      </div>
      <div className={styles.main}>
        <div>
          <h1 className={styles.headline}>{t`See your new home before it is finished`}</h1>
          <p
            className={styles.lead}
          >{t`Choose the finishes of your apartment, and know what they cost.`}</p>
        </div>
        <div className={styles.projects}>
          {!outcome && <Spinner label={t`Loading`} />}
          {outcome?.ok === false && <LoadFailure outcome={outcome} retry={retry} />}
          {outcome?.ok && (
            <ProjectList projects={outcome.data.projects} isServerEmpty={outcome.data.is_empty} />
          )}
        </div>
        <ol className={styles.steps}>
          {steps.map(([title, text], index) => (
            <li key={index} className={styles.step}>
              <strong className={styles.stepTitle}>{title}</strong>
              {text}
            </li>
          ))}
        </ol>
      </div>
      <div className={styles.footer}>
        <a className={button.quiet} href="/licenses.txt" target="_top">{t`Open-source licences`}</a>
      </div>
    </div>
  );
}
