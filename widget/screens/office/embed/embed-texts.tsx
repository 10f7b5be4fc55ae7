import { useLingui } from '@lingui/react/macro';
import { Copy } from 'lucide';
import { useId, useRef, useState, type ReactNode } from 'react';
import {
  createCopying,
  embedCode,
  hostedLink,
  type EmbedTarget,
} from '../../../../src/designer/office/embed-code';
import { label as labelStyle } from '../../../kit/field.css';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../action-button';
import { useOffice } from '../office-context';
import * as styles from './embed.css';

export function EmbedTexts({ target }: { target: EmbedTarget }): ReactNode {
  const { t } = useLingui();
  const { office } = useOffice();
  return (
    <>
      <Copyable label={t`Code for your website`} action={t`Copy code`}>
        {embedCode(office, target)}
      </Copyable>
      <Copyable label={t`Link that needs no website`} action={t`Copy link`}>
        {hostedLink(office, target)}
      </Copyable>
    </>
  );
}

export function Copyable(props: { label: string; action: string; children: string }): ReactNode {
  const { label, action, children: text } = props;
  const { t } = useLingui();
  const id = useId();
  const copyText = usePart(createCopying);
  const showSuccess = useSuccessToast();
  const code = useRef<HTMLElement>(null);
  const [isRefused, setRefused] = useState(false);

  async function copy(): Promise<void> {
    const isCopied = await copyText(text);
    setRefused(!isCopied);
    if (isCopied) showSuccess(t`Copied!`);
    else if (code.current) getSelection()?.selectAllChildren(code.current);
  }

  return (
    <div role="group" aria-labelledby={id} className={styles.copyable}>
      <p id={id} className={labelStyle}>
        {label}
      </p>
      <div className={styles.box}>
        <code ref={code} className={styles.code}>
          {text}
        </code>
        <ActionButton icon={Copy} act={copy} className={styles.copy}>
          {action}
        </ActionButton>
      </div>
      {isRefused && (
        <p role="alert" className={muted}>
          {t`The browser did not allow copying. Select the text and press Ctrl+C (⌘C on a Mac).`}
        </p>
      )}
    </div>
  );
}
