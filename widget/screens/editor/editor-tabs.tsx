import { useLingui } from '@lingui/react/macro';
import { CircleAlert } from 'lucide';
import type { ReactNode } from 'react';
import { firstOf } from '../../../src/domain/by-code';
import { Icon } from '../../kit/icon';
import { screenReaderOnly } from '../../theme/base.css';
import { Link } from '../office/links';
import { useEditor, type Tab } from './editor-context';
import * as styles from './editor.css';
import { useSheetWords } from './sheet-words';

export function EditorTabs({ tab }: { tab: Tab }): ReactNode {
  const { t } = useLingui();
  const { draft, pathOf } = useEditor();
  const words = useSheetWords();
  const parts: [string, Tab[]][] = [
    [t`Start`, ['start']],
    [t`Finishes`, ['materials', 'groups', 'options', 'packages', 'rules']],
    [t`Homes`, ['apartments', 'layouts', 'rooms', 'quantities', 'roombook']],
    [t`Timetable`, ['stages', 'deadlines']],
    [t`Settings`, ['project', 'company']],
  ];
  const [partName, siblings] = firstOf(parts.filter(([, tabs]) => tabs.includes(tab)));
  // A sheet that is merely empty is a step ahead, and no fault.
  const mark = (tabs: Tab[]): ReactNode =>
    draft.problems.some(({ sheet, row }) => row !== undefined && tabs.includes(sheet as Tab)) && (
      <>
        <Icon shape={CircleAlert} className={styles.alert} />
        <span className={screenReaderOnly}>{t`has problems`}</span>
      </>
    );
  return (
    <div className={styles.tabRows}>
      <nav aria-label={t`Parts of the project`} className={styles.parts}>
        {parts.map(([name, tabs]) => (
          <Link
            key={name}
            path={pathOf(firstOf(tabs))}
            className={styles.part}
            aria-current={tabs === siblings ? 'page' : undefined}
          >
            {name}
            {mark(tabs)}
          </Link>
        ))}
      </nav>
      {tab !== 'start' && (
        <nav aria-label={partName} className={styles.chips}>
          {siblings.map((one) => (
            <Link
              key={one}
              path={pathOf(one)}
              className={styles.chip}
              aria-current={one === tab ? 'page' : undefined}
            >
              {one !== 'start' && words[one].title}
              {mark([one])}
            </Link>
          ))}
        </nav>
      )}
    </div>
  );
}
