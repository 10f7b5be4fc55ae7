import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import type { Office } from '../../../src/contract/office';
import { createDrafting } from '../../../src/designer/editor/drafting';
import { createEntrance } from '../../../src/designer/office/entrance';
import { createImporting } from '../../../src/designer/office/importing';
import { pathTo } from '../../../src/designer/office/places';
import { Button } from '../../kit/button';
import { button } from '../../kit/button.css';
import { SelectField } from '../../kit/select-field';
import { usePart } from '../account/account-provider';
import { TextField } from '../account/form/text-field';
import { Link } from '../office/links';
import { Page, Panel } from '../office/page';
import * as page from '../office/page.css';
import { ImportSteps } from '../office/workbook/workbook-page';
import { useStore } from '@nanostores/react';

export function NewProject({ office, copyOf }: { office: Office; copyOf?: number }): ReactNode {
  const { t } = useLingui();
  const drafting = usePart(createDrafting);
  const { go } = usePart(createEntrance);
  const step = useStore(usePart(createImporting).$step);
  const [begun, setBegun] = useState<{ id: number; name: string }[]>([]);
  const [name, setName] = useState('');
  const [model, setModel] = useState(String(copyOf ?? ''));
  const [isSending, setSending] = useState(false);
  const isFirst = office.projects.length === 0;
  useEffect(
    () => void drafting.unpublished().then((all) => all.ok && setBegun(all.data)),
    [drafting],
  );

  async function begin(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSending || !name.trim()) return;
    setSending(true);
    const outcome = await drafting.begin({ name, project_id: model ? Number(model) : undefined });
    setSending(false);
    if (outcome.ok) go(pathTo({ section: 'edit', draftId: outcome.data.id }));
  }

  return (
    <Page
      title={isFirst ? t`Your first project` : t`New project`}
      lead={t`A project is a house or a group of houses with one price list. Nobody else sees it until you publish it.`}
      action={
        !isFirst && (
          <Link path={pathTo({ section: 'edit', projectId: copyOf })} className={button.secondary}>
            {t`Back to the office`}
          </Link>
        )
      }
    >
      {step.name !== 'previewed' && begun.length > 0 && (
        <Panel title={t`Go on where you left off`}>
          <div className={page.buttons}>
            {begun.map(({ id, name: own }) => (
              <Link
                key={id}
                path={pathTo({ section: 'edit', draftId: id })}
                className={button.secondary}
              >
                {own}
              </Link>
            ))}
          </div>
        </Panel>
      )}
      {step.name !== 'previewed' && (
        <form className={page.panel.sheet} onSubmit={(event) => void begin(event)}>
          <div className={page.fields}>
            <TextField
              label={t`Name of the project`}
              hint={t`As buyers know it.`}
              maxLength={200}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
            {!isFirst && (
              <SelectField
                label={t`Begin with`}
                value={model}
                options={[
                  { value: '', label: t`An empty project` },
                  ...office.projects.map(({ id, name: projectName }) => ({
                    value: String(id),
                    label: t`A copy of ${projectName}`,
                  })),
                ]}
                onChange={setModel}
              />
            )}
          </div>
          {model && (
            <p className={page.panelLead}>
              {t`A copy has the materials, packages, rules, layouts and stages, but no apartments, buyers or deadlines.`}
            </p>
          )}
          <Button type="submit" look="primary" className={page.start} aria-busy={isSending}>
            {t`Begin`}
          </Button>
        </form>
      )}
      {isFirst && <ImportSteps />}
    </Page>
  );
}
