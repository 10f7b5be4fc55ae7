import { useLingui } from '@lingui/react/macro';
import { Check, Pencil, X } from 'lucide';
import { useId, useLayoutEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import type { DashboardEntry } from '../../../src/contract/dashboard';
import { createCardActions } from '../../../src/designer/dashboard/card-actions';
import { MAX_PACKAGE_NAME_LENGTH } from '../../../src/domain/order/package-states';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import * as styles from './package-card.css';

interface CardNameProps {
  id: string;
  entry: DashboardEntry;
  canRename: boolean;
}

export function CardName({ id, entry, canRename }: CardNameProps): ReactNode {
  const { t } = useLingui();
  const { rename } = usePart(createCardActions);
  const name = useText()(entry.package.name);
  const [mode, setMode] = useState<'shown' | 'editing' | 'edited'>('shown');
  const pencil = useRef<HTMLButtonElement>(null);

  // Whoever has gone on to something else while the name was saved keeps the focus there.
  useLayoutEffect(() => {
    const root = pencil.current?.getRootNode() as ShadowRoot | undefined;
    if (mode === 'edited' && !root?.activeElement) pencil.current?.focus();
  }, [mode]);

  if (mode === 'editing' && canRename) {
    const save = (next: string): Promise<boolean> => rename(entry, next);
    return <RenameForm id={id} name={name} save={save} onDone={() => setMode('edited')} />;
  }
  return (
    <div className={styles.nameRow}>
      <h4 id={id} className={styles.name}>
        {name}
      </h4>
      {canRename && (
        <Button
          ref={pencil}
          look="icon"
          label={t`Rename`}
          className={styles.pencil}
          onClick={() => setMode('editing')}
        >
          <Icon shape={Pencil} />
        </Button>
      )}
    </div>
  );
}

interface RenameFormProps {
  id: string;
  name: string;
  save: (name: string) => Promise<boolean>;
  onDone: () => void;
}

/** After a failure it stays open, with what was typed. */
function RenameForm({ id, name, save, onDone }: RenameFormProps): ReactNode {
  const { t } = useLingui();
  const errorId = useId();
  const [typed, setTyped] = useState(name);
  const [isSaving, setSaving] = useState(false);
  const wanted = typed.trim();

  async function onSubmit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (!wanted || isSaving) return;
    setSaving(true);
    if (wanted === name || (await save(wanted))) onDone();
    setSaving(false);
  }

  return (
    <form
      className={styles.renameForm}
      onSubmit={(event) => void onSubmit(event)}
      onKeyDown={(event) => event.key === 'Escape' && onDone()}
    >
      <input
        id={id}
        className={styles.nameField}
        aria-label={t`Package name`}
        aria-invalid={!wanted}
        aria-describedby={wanted ? undefined : errorId}
        maxLength={MAX_PACKAGE_NAME_LENGTH}
        value={typed}
        autoFocus
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" look="icon" label={t`Save name`} disabled={!wanted}>
        <Icon shape={Check} />
      </Button>
      <Button look="icon" label={t`Cancel`} onClick={onDone}>
        <Icon shape={X} />
      </Button>
      {!wanted && (
        <p id={errorId} role="alert" className={styles.error}>
          {t`The name can't be empty`}
        </p>
      )}
    </form>
  );
}
