import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { Preview as Changes } from '../../../../src/contract/workbook-preview';
import {
  createImporting,
  decisionsIn,
  type ImportStep,
} from '../../../../src/designer/office/importing';
import { groupBy } from '../../../../src/domain/by-code';
import { LOCALE_LABELS } from '../../../../src/domain/language';
import { Button } from '../../../kit/button';
import { usePart } from '../../account/account-provider';
import { Checkbox } from '../../account/form/checkbox';
import { Figures, Panel } from '../page';
import { buttons } from '../page.css';
import { Callout } from '../states';
import { Settings, Things } from './changes';
import { Conflicts } from './conflicts';
import { GainedSlots, Prices, SavedPackages } from './consequences';
import { GravePanel } from './grave-changes';
import { MergeProblems, Warnings } from './problems';
import { LikelyRenames, RenameField, Renames } from './renames';
import { useSheetName } from './use-sheet-names';
import * as styles from './workbook.css';

type Previewed = ImportStep & { name: 'previewed' };

export function Preview({ step }: { step: Previewed }): ReactNode {
  const { t } = useLingui();
  const importing = usePart(createImporting);
  // A tick is for the very changes beside it, and goes if they become others.
  const [ticked, setTicked] = useState<string[]>([]);
  const isTicked = (changes: unknown[]): boolean => ticked.includes(JSON.stringify(changes));
  function tick(changes: unknown[], isOn: boolean): void {
    const key = JSON.stringify(changes);
    setTicked(isOn ? [...ticked, key] : ticked.filter((other) => other !== key));
  }

  const { warnings, preview } = step.upload;
  const isDraft = step.upload.draft_id !== undefined;
  const decisions = decisionsIn(step);
  const { conflicts: answers, renames } = decisions;
  const origins = preview.removed_origins;
  const sites = origins.join(', ');
  const grave = [...groupBy(preview.grave, ({ kind }) => kind)].map(([kind, changes]) => ({
    kind,
    changes,
  }));
  const open =
    preview.conflicts.filter(({ id }) => !answers[id]).length +
    [origins, ...grave.map(({ changes }) => changes)].filter((all) => all[0] && !isTicked(all))
      .length;
  // Pictures that failed or were lost are made again by publishing, and answers are kept by it.
  const hasWork = preview.has_changes || preview.pictures_to_bake + preview.conflicts.length > 0;
  const renaming = { preview, renames };
  return (
    <>
      {step.isRenewed && (
        <Callout tone="error" title={t`Nothing was published`}>
          {t`The project changed while you were reading. This is the new preview: please check it again.`}
        </Callout>
      )}
      <Overview step={step} />
      <MergeProblems problems={preview.problems} isDraft={isDraft} />
      <Conflicts preview={preview} decisions={decisions} isDraft={isDraft} />
      {grave.map(({ kind, changes }) => (
        <GravePanel
          key={kind}
          kind={kind}
          changes={changes}
          isAccepted={isTicked(changes)}
          onAccept={(isOn) => tick(changes, isOn)}
          control={
            kind === 'retired-apartment'
              ? (retired) => <RenameField {...renaming} retired={retired} />
              : undefined
          }
        >
          {kind === 'retired-apartment' && <LikelyRenames {...renaming} />}
        </GravePanel>
      ))}
      {sites && (
        <div className={styles.grave}>
          <Panel
            title={t`The designer will stop working on ${sites}`}
            lead={t`It is no longer among the company's sites. This applies to all your projects.`}
          >
            <Checkbox
              label={t`Yes, this is meant`}
              checked={isTicked(origins)}
              onChange={() => tick(origins, !isTicked(origins))}
            />
          </Panel>
        </div>
      )}
      <Renames {...renaming} />
      <Prices prices={preview.prices} withVat={preview.project.prices_with_vat} />
      <GainedSlots slots={preview.gained_slots} />
      <SavedPackages packages={preview.saved_packages} />
      <Settings
        title={t`Company settings`}
        lead={t`They apply to all your projects.`}
        fields={preview.company_settings}
      />
      <Settings title={t`Project settings`} fields={preview.project_settings} />
      <Things things={preview.things} />
      <Warnings warnings={warnings} />
      <div className={styles.decision}>
        <p role="status" className={styles.promise}>
          {open > 0
            ? t`${plural(open, { one: '# question above needs your answer.', other: '# questions above need your answer.' })}`
            : t`All of it is published, or none. Confirmed orders never change.`}
        </p>
        <div className={buttons}>
          <Button disabled={step.isPublishing} onClick={importing.reset}>
            {isDraft ? t`Back to the draft` : t({ message: 'Discard', context: 'workbook' })}
          </Button>
          {hasWork && (
            <Button
              look="primary"
              disabled={
                Boolean(step.isPublishing ?? step.deciding) || open + preview.problems.length > 0
              }
              onClick={() => void importing.publish(grave.map(({ kind }) => kind))}
            >
              {step.isPublishing ? t`Publishing…` : t`Publish`}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

function Overview({ step }: { step: Previewed }): ReactNode {
  const { t } = useLingui();
  const { file_name: fileName, preview } = step.upload;
  const { project, things, restores } = preview;
  const projectName = project.name;
  const count = (kind: 'added' | 'changed' | 'retired'): number =>
    things.reduce((sum, thing) => sum + thing[kind].length, 0);
  const settings = preview.company_settings.length + preview.project_settings.length;
  return (
    <Panel
      title={project.is_new ? t`New project: ${projectName}` : t`Changes to ${projectName}`}
      lead={
        step.upload.draft_id !== undefined
          ? t`This is what your draft would change: nothing is published yet.`
          : restores === null
            ? t`This is a preview of ${fileName}: nothing is published yet.`
            : t`This is what bringing back version ${restores} would change: nothing is published yet.`
      }
    >
      {preview.has_changes ? (
        <Figures
          figures={[
            [t`Added`, count('added')],
            [t`Changed`, count('changed') + preview.renames.length + settings],
            [t`Retired`, count('retired')],
            [t`Pictures to make`, preview.pictures_to_bake],
          ]}
        />
      ) : (
        preview.conflicts.length === 0 && (
          <Callout tone="note">{t`There is nothing new in it, so the project stays as it is.`}</Callout>
        )
      )}
      {preview.untranslated.map((lack) => (
        <Untranslated key={lack.locale} {...lack} />
      ))}
    </Panel>
  );
}

function Untranslated({
  locale,
  missing,
  total,
  sheets,
}: Changes['untranslated'][number]): ReactNode {
  const { t } = useLingui();
  const sheetName = useSheetName();
  const [language, where] = [LOCALE_LABELS[locale], sheets.map(sheetName).join(', ')];
  return (
    <Callout tone="warning" title={t`${language}: ${missing} of ${total} names are untranslated`}>
      {t`Buyers who choose this language get those in another. See: ${where}.`}
    </Callout>
  );
}
