import { useLingui } from '@lingui/react/macro';
import { CircleAlert, CircleCheck, Info, TriangleAlert, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import type { Failure, Loaded } from '../../../src/designer/office/loadable';
import { useFailureText } from '../../app/use-failure-text';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { badge, explanation } from '../status/status-message.css';
import { strong } from './page.css';
import * as styles from './states.css';

interface NoticeProps {
  icon: IconNode;
  title: string;
  text: string;
  children?: ReactNode;
}

/** In place of a list that is empty, or could not be had. */
export function Notice({ icon, title, text, children }: NoticeProps): ReactNode {
  return (
    <div className={styles.notice}>
      <span className={badge}>
        <Icon shape={icon} />
      </span>
      <h3 className={styles.noticeTitle}>{title}</h3>
      <p role="status" className={explanation}>
        {text}
      </p>
      {children}
    </div>
  );
}

export function WhenLoaded<Value>(props: {
  loaded: Loaded<Value>;
  retry: () => unknown;
  show: (value: Value) => ReactNode;
}): ReactNode {
  const { loaded, retry, show } = props;
  const { t } = useLingui();
  if (loaded.status === 'ready') return show(loaded.value);
  if (loaded.status === 'loading')
    return (
      <div className={styles.loading} role="progressbar" aria-label={t`Loading`}>
        <div className={styles.ghost} />
        <div className={styles.ghost} />
        <div className={styles.ghost} />
      </div>
    );
  return <LoadFailure failure={loaded.failure} retry={retry} />;
}

export function LoadFailure(props: { failure: Failure; retry: () => unknown }): ReactNode {
  const { failure, retry } = props;
  const { t } = useLingui();
  const failureText = useFailureText();
  return (
    <Notice icon={CircleAlert} title={t`Something went wrong`} text={failureText(failure)}>
      <Button look="primary" onClick={() => void retry()}>
        {t`Try again`}
      </Button>
    </Notice>
  );
}

const ICONS = { note: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface CalloutProps {
  tone: keyof typeof ICONS;
  title?: string;
  /** For one of many in a list, which are not all to be read out at once. */
  isQuiet?: boolean;
  children?: ReactNode;
}

export function Callout({ tone, title, isQuiet, children }: CalloutProps): ReactNode {
  const role = tone === 'error' ? 'alert' : 'status';
  return (
    <div className={styles.callout[tone]} role={isQuiet ? undefined : role}>
      <Icon shape={ICONS[tone]} className={styles.calloutIcon} />
      <div className={styles.calloutText}>
        {title && <p className={strong}>{title}</p>}
        {children}
      </div>
    </div>
  );
}
