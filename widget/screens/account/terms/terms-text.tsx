import { useLingui } from '@lingui/react/macro';
import { createElement, type ReactNode } from 'react';
import type { TermsNode } from '../../../../src/contract/terms';
import { Button } from '../../../kit/button';
import { Spinner } from '../../../kit/spinner';
import { useAccount } from '../account-provider';
import { Card } from '../card';
import { useLoad } from '../form/use-load';
import { prose } from './terms.css';

export function TermsText(): ReactNode {
  const { t, i18n } = useLingui();
  const { loaded, retry } = useLoad(useAccount().loadTerms, i18n.locale);
  return (
    <div part="terms" className={prose}>
      {!loaded && <Spinner label={t`Loading`} />}
      {loaded?.value?.map(render)}
      {loaded && !loaded.value && (
        <>
          <p>{t`The server could not be reached. Please try again.`}</p>
          <Button onClick={retry}>{t`Try again`}</Button>
        </>
      )}
    </div>
  );
}

function render(node: TermsNode, key: number): ReactNode {
  if (typeof node === 'string') return node;
  const link = node.href && { href: node.href, target: '_blank', rel: 'noreferrer' };
  return createElement(node.tag, { key, ...link }, ...node.children.map(render));
}

export function TermsPage(): ReactNode {
  const { t } = useLingui();
  return (
    <Card title={t`Terms and conditions`} width="wide">
      <TermsText />
    </Card>
  );
}
