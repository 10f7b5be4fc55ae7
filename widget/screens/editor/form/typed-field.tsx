import { useLingui } from '@lingui/react/macro';
import {
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type ChangeEvent,
  type ReactNode,
} from 'react';
import type { Row } from '../../../../src/designer/editor/draft';
import { useDesignerState } from '../../../app/context';
import * as kit from '../../../kit/field.css';
import { input } from '../../account/form/form.css';
import { LONG_TEXTS } from '../sheet-fields';
import { languageOf, shownText, typedText, type Field } from '../use-fields';
import * as styles from './form.css';

const PAUSE_MS = 500;

interface TypedFieldProps {
  row: Row;
  field: Field;
  problem?: string;
  isFixed: boolean;
  /** Otherwise it is sent at each pause in typing too. */
  waitsForLeave: boolean;
  onChange: (text: string) => unknown;
}

export function TypedField(props: TypedFieldProps): ReactNode {
  const { row, field, problem, isFixed, waitsForLeave, onChange } = props;
  const { t } = useLingui();
  const { locale } = useDesignerState();
  const id = useId();
  /** While it is typed into, it shows the very text, and not what the server made of it. */
  const [typing, setTyping] = useState<{ text: string; isSent: boolean }>();
  const { label, hint, base, type, labels } = field;

  function send(): void {
    if (!typing || typing.isSent) return;
    setTyping({ ...typing, isSent: true });
    onChange(typing.text);
  }
  const onPause = useEffectEvent(send);
  useEffect(() => {
    const timer = typing && !waitsForLeave ? setTimeout(() => onPause(), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [typing, waitsForLeave]);

  const value = typing?.text ?? (labels ? shownText(row, field) : typedText(row, field, locale));
  const common = {
    value,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setTyping({ text: target.value, isSent: false }),
    onBlur() {
      send();
      setTyping(undefined);
    },
  };
  const control = {
    ...common,
    id,
    lang: languageOf(field),
    readOnly: isFixed,
    'aria-invalid': problem !== undefined,
    'aria-describedby': `${id}note`,
  };
  const isLong = LONG_TEXTS.includes(base);
  return (
    <div className={isLong || type === 'list' ? styles.wideField : kit.field}>
      <label htmlFor={id} className={kit.label}>
        {label}
      </label>
      {isLong ? (
        <textarea {...control} rows={base === 'terms' ? 8 : 2} className={styles.textArea} />
      ) : (
        <div className={styles.beside}>
          {base.endsWith('color') && (
            <input
              {...common}
              type="color"
              aria-label={t`Pick: ${label}`}
              className={styles.colorWell}
              value={/^#[\da-f]{6}$/i.test(value) ? value : '#ffffff'}
            />
          )}
          <input
            {...control}
            type={type === 'date' ? 'date' : 'text'}
            className={`${input} ${styles.typed}`}
            list={labels && `${id}list`}
            autoComplete="off"
            onKeyDown={({ key }) => key === 'Enter' && send()}
          />
        </div>
      )}
      {labels && (
        <datalist id={`${id}list`}>
          {[...labels.values()].map((one) => (
            <option key={one} value={one} />
          ))}
        </datalist>
      )}
      <p id={`${id}note`} className={problem ? styles.problem : styles.hint} aria-live="polite">
        {problem ?? hint}
      </p>
    </div>
  );
}
