import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode, type Ref } from 'react';
import { Button } from '../../kit/button';
import { Spinner } from '../../kit/spinner';
import { StatusMessage } from '../status/status-message';
import * as styles from './plan-panel.css';

interface PlanPictureProps {
  address: string;
  name: string;
  /** Gets the box that the plan covers, once it is there. */
  sheetRef?: Ref<HTMLDivElement>;
  /** Laid over exactly the plan. */
  children?: ReactNode;
}

export function PlanPicture({ address, name, sheetRef, children }: PlanPictureProps): ReactNode {
  const { t } = useLingui();
  const [status, setStatus] = useState<'loading' | 'ready' | 'failed'>('loading');
  const [shape, setShape] = useState(1);
  if (status === 'failed') {
    return (
      <StatusMessage title={t`The plan could not be loaded`}>
        <Button className="panzoom-exclude" onClick={() => setStatus('loading')}>
          {t`Try again`}
        </Button>
      </StatusMessage>
    );
  }
  return (
    <>
      <img
        className={styles.plan}
        src={address}
        alt={name}
        draggable={false}
        onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) => {
          setShape(naturalWidth / naturalHeight);
          setStatus('ready');
        }}
        onError={() => setStatus('failed')}
      />
      {status === 'ready' && (
        <div className={styles.overPlan}>
          <div
            ref={sheetRef}
            part="plan-area"
            className={styles.sheet}
            style={{ aspectRatio: shape, width: `min(100cqw, ${100 * shape}cqh)` }}
          >
            {children}
          </div>
        </div>
      )}
      {status === 'loading' && <Spinner label={t`Loading`} />}
    </>
  );
}
