import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { createHelp } from '../../../src/designer/pages/help';
import type { Handover } from '../../../src/designer/state';
import { useDesignerState } from '../../app/context';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { Spinner } from '../../kit/spinner';
import { usePart } from '../account/account-provider';
import { BackButton } from '../account/back-button';
import { useLoad } from '../account/form/use-load';
import { LoadFailure } from '../pages/load-failure';
import { back, title } from '../pages/page.css';
import { PagesProvider } from '../pages/pages-provider';
import { Footer } from './footer';
import * as styles from './help.css';
import { ScrollArea } from './scroll-area';
import { Topics } from './topics';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/help' });

export default function HelpScreen(props: { handover: Handover }): ReactNode {
  return (
    <PagesProvider>
      <WithMessages catalogues={CATALOGUES}>
        <Help {...props} />
      </WithMessages>
    </PagesProvider>
  );
}

function Help({ handover }: { handover: Handover }): ReactNode {
  const { t } = useLingui();
  const { locale } = useDesignerState();
  const { loaded, retry } = useLoad(usePart(createHelp).load, locale);
  const outcome = loaded?.value;

  return (
    <ScrollArea>
      <BackButton className={back} />
      <h2 className={title}>{t`Help`}</h2>
      <p className={styles.lead}>
        {t`Five short videos take you from the first choice to a confirmed package.`}
      </p>
      <div className={styles.content}>
        {!outcome && <Spinner label={t`Loading`} />}
        {outcome?.ok === false && <LoadFailure outcome={outcome} retry={retry} />}
        {outcome?.ok && (
          <>
            <Topics videos={outcome.data.videos} handover={handover} />
            <Footer fundingLogo={outcome.data.funding_logo} />
          </>
        )}
      </div>
    </ScrollArea>
  );
}
