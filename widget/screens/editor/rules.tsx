import { Trans, useLingui } from '@lingui/react/macro';
import { Pencil, Waypoints } from 'lucide';
import { useState, type ReactNode } from 'react';
import { labelsIn, listOf, problemsIn, type Row } from '../../../src/designer/editor/draft';
import { matcherFor } from '../../../src/domain/search';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { Notice } from '../office/states';
import { SearchField } from '../office/search-field';
import * as page from '../office/page.css';
import { LongList } from '../office/workbook/long-list';
import { useEditor } from './editor-context';
import * as styles from './editor.css';
import { SheetHeader } from './sheet-header';

type Parts = Record<'source' | 'chosen' | 'target' | 'allowed', string>;

function useParts(): (rule: Row) => Parts {
  const { draft } = useEditor();
  const { locale } = useDesignerState();
  const either = new Intl.ListFormat(locale, { type: 'disjunction' });
  return (rule) => {
    const named = (sheet: string, column: string): string =>
      either.format(
        listOf(rule, column).map((code) => labelsIn(draft, sheet, locale).get(code) ?? code),
      ) || '…';
    return {
      source: named('groups', 'if_group'),
      chosen: named('materials', 'if_material'),
      target: named('groups', 'then_group'),
      allowed: named('materials', 'then_materials'),
    };
  };
}

export function RuleSentence({ rule }: { rule: Row }): ReactNode {
  const { source, chosen, target, allowed } = useParts()(rule);
  return (
    <Trans>
      If {source} is <b>{chosen}</b>, then {target} can only be <b>{allowed}</b>.
    </Trans>
  );
}

export function Rules(): ReactNode {
  const { t } = useLingui();
  const { draft, show } = useEditor();
  const partsOf = useParts();
  const [search, setSearch] = useState('');
  const { rows } = draft.sheets.rules;
  const matches = matcherFor(search);
  const found = rows.filter((rule) => matches(Object.values(partsOf(rule)).join(' ')));
  return (
    <>
      <SheetHeader sheet="rules" />
      {rows.length === 0 ? (
        <Notice
          icon={Waypoints}
          title={t`No rules yet`}
          text={t`Everything goes with everything. Add a rule if, say, one floor needs a skirting of its own.`}
        />
      ) : (
        <>
          <div className={styles.filters}>
            <SearchField
              label={t`Search`}
              placeholder={t`Any word or code`}
              value={search}
              onChange={setSearch}
            />
          </div>
          <div className={page.panel.sheet}>
            {found.length === 0 && <p role="status">{t`No rule has these words.`}</p>}
            <LongList
              items={found}
              first={50}
              show={(rule) => {
                const number = rule.index + 1;
                return (
                  <>
                    <div className={page.rowText}>
                      <p className={styles.sentence}>
                        <RuleSentence rule={rule} />
                      </p>
                      <p className={styles.problemText}>
                        {problemsIn(draft, 'rules', rule)[0]?.message}
                      </p>
                    </div>
                    <Button
                      look="icon"
                      label={t`Change rule ${number}`}
                      onClick={() => show('rules', rule.index)}
                    >
                      <Icon shape={Pencil} />
                    </Button>
                  </>
                );
              }}
            />
          </div>
        </>
      )}
    </>
  );
}
