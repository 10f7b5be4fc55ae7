import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Eye, Undo2 } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../../kit/button';
import { button } from '../../kit/button.css';
import { Icon } from '../../kit/icon';
import { ActionButton } from '../office/action-button';
import * as frame from '../office/frame.css';
import { Link } from '../office/links';
import { buttons } from '../office/page.css';
import { useEditor } from './editor-context';
import * as styles from './editor.css';

/** The page's head: whether the draft is safe and sound, and the way to publish it. */
export function DraftBar({ title }: { title: string }): ReactNode {
  const { t } = useLingui();
  const { draft, drafting, pathOf } = useEditor();
  const { state } = useStore(drafting.$saving);
  const { change_count: changes, problem_count: problems } = draft;

  useEffect(() => {
    if (state === 'saved') return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [state]);

  const saved =
    draft.project_id === null
      ? t`Draft saved`
      : t`${plural(changes, { 0: 'No unpublished changes', one: '# change saved in the draft', other: '# changes saved in the draft' })}`;
  return (
    <div className={frame.header}>
      <div className={styles.barTitle}>
        <h2 className={frame.title}>{title}</h2>
        <p role="status" className={styles.barText} data-state={state}>
          <span>
            {
              {
                saved,
                saving: t`Saving…`,
                offline: t`Not saved yet: no connection. Trying again…`,
              }[state]
            }
          </span>
          {problems > 0 && (
            <Link path={pathOf('start')} className={styles.problemLink}>
              {t`${plural(problems, { one: '# thing to mend before publishing', other: '# things to mend before publishing' })}`}
            </Link>
          )}
        </p>
      </div>
      <div className={buttons}>
        <Button
          look="icon"
          label={t`Undo`}
          disabled={!draft.can_undo}
          onClick={() => void drafting.undo()}
        >
          <Icon shape={Undo2} />
        </Button>
        {problems === 0 && (
          <a href={draft.buyer_url} target="_blank" rel="noreferrer" className={button.secondary}>
            <Icon shape={Eye} />
            <span className={styles.wideOnly}>{t`Open as a buyer`}</span>
          </a>
        )}
        <ActionButton
          look="primary"
          disabled={problems > 0 || (changes === 0 && state === 'saved')}
          act={drafting.review}
        >
          {t`Review and publish`}
        </ActionButton>
      </div>
    </div>
  );
}
