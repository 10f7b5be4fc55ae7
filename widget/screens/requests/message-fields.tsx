import { useLingui } from '@lingui/react/macro';
import { Paperclip, Trash2 } from 'lucide';
import { useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import type { Outcome } from '../../../src/designer/account/calls';
import { newRequestId } from '../../../src/designer/packages/request-id';
import type { Message } from '../../../src/designer/requests/requests';
import {
  ATTACHMENT_EXTENSIONS,
  ATTACHMENT_TYPES,
  MAX_ATTACHMENT_BYTES,
  MAX_ATTACHMENTS,
} from '../../../src/domain/attachments';
import { MAX_MESSAGE_LENGTH } from '../../../src/domain/order/request';
import { Button } from '../../kit/button';
import * as field from '../../kit/field.css';
import { FileInput } from '../../kit/file-input';
import { Icon } from '../../kit/icon';
import { muted } from '../../theme/base.css';
import * as styles from './requests.css';

export interface Draft {
  message: Message;
  change: (change: Partial<Message>) => void;
  isEmpty: boolean;
  /** Keeps all that was typed and chosen, unless it arrives. */
  send: <Sent extends Outcome>(act: (message: Message) => Promise<Sent>) => Promise<Sent>;
}

export function useDraft(): Draft {
  const blank = (): Message => ({ text: '', files: [], retry_key: newRequestId() });
  const [message, setMessage] = useState(blank);
  return {
    message,
    change: (change) => setMessage({ ...message, ...change, retry_key: newRequestId() }),
    isEmpty: !message.text.trim() && message.files.length === 0,
    async send(act) {
      const outcome = await act(message);
      if (outcome.ok) setMessage((now) => (now === message ? blank() : now));
      return outcome;
    },
  };
}

export function TextArea(props: ComponentProps<'textarea'> & { label: string }): ReactNode {
  const { label, ...area } = props;
  const id = useId();
  return (
    <div className={field.field}>
      <label htmlFor={id} className={field.label}>
        {label}
      </label>
      <textarea
        id={id}
        part="input"
        className={styles.textarea}
        maxLength={MAX_MESSAGE_LENGTH}
        {...area}
      />
    </div>
  );
}

export function FileRow({ name, onRemove }: { name: string; onRemove: () => void }): ReactNode {
  const { t } = useLingui();
  return (
    <div className={styles.spread}>
      <span className={styles.rowText}>{name}</span>
      <Button look="icon" label={t`Remove ${name}`} onClick={onRemove}>
        <Icon shape={Trash2} />
      </Button>
    </div>
  );
}

export function MessageFields({ label, draft }: { label: string; draft: Draft }): ReactNode {
  const { t } = useLingui();
  const { text, files } = draft.message;
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const megabytes = MAX_ATTACHMENT_BYTES / 2 ** 20;
  const [most, kinds] = [MAX_ATTACHMENTS, ATTACHMENT_EXTENSIONS.join(', ').toUpperCase()];

  function add(picked: File[]): void {
    const name = picked.find(({ size }) => size > MAX_ATTACHMENT_BYTES)?.name;
    const all = [...files, ...picked.filter(({ size }) => size <= MAX_ATTACHMENT_BYTES)];
    if (name) setProblem(t`${name} is larger than ${megabytes} MB.`);
    else setProblem(all.length > most ? t`There is room for up to ${most} files here.` : undefined);
    draft.change({ files: all.slice(0, most) });
  }

  return (
    <div className={styles.tight}>
      <TextArea
        label={label}
        value={text}
        onChange={(event) => draft.change({ text: event.target.value })}
      />
      {files.map((file, at) => (
        <FileRow
          key={at}
          name={file.name}
          onRemove={() => draft.change({ files: files.filter((one) => one !== file) })}
        />
      ))}
      <FileInput ref={picker} accept={ATTACHMENT_TYPES} multiple onFiles={add} />
      <Button className={styles.start} onClick={() => picker.current?.click()}>
        <Icon shape={Paperclip} />
        {t`Add photos or files`}
      </Button>
      <p className={problem ? styles.problem : muted} aria-live="polite">
        {problem ?? t`${kinds}. Up to ${megabytes} MB each.`}
      </p>
    </div>
  );
}
