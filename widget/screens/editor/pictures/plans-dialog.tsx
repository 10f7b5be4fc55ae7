import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type ReactNode } from 'react';
import { labelsIn } from '../../../../src/designer/editor/draft';
import type { PdfPage } from '../../../../src/designer/editor/pdf-pages';
import { isSameCell, stemOf, type Place } from '../../../../src/designer/editor/placing';
import {
  layoutRecogniser,
  PLAN_COLUMNS,
  planColumnFor,
  type PlanColumn,
} from '../../../../src/designer/editor/recognise';
import { useDesignerState } from '../../../app/context';
import { SelectField } from '../../../kit/select-field';
import { Callout } from '../../office/states';
import { useEditor } from '../editor-context';
import { useColumnName } from '../field-words';
import { problem as problemText } from '../form/form.css';
import { FileZone, PICTURE_TYPES, type BroughtFile } from './file-zone';
import * as styles from './pictures.css';
import { PlacingDialog, type Progress } from './placing-dialog';
import { Thumbnail } from './thumbnail';
import { useUploads } from './use-uploads';

interface Plan extends Place<PlanColumn> {
  label: string;
  /** A loose picture is stored at once, and a page once it is wanted. */
  source: PdfPage | { file: string };
  thumbnail?: File | string;
  problem?: string;
}

export function PlansDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const { draft } = useEditor();
  const { upload, show, keep, isLeft } = useUploads();
  const [plans, setPlans] = useState<Plan[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [progress, setProgress] = useState<Progress>();
  const reading = useRef(Promise.resolve());

  /** The first text that tells a layout counts, and the first plan for a place keeps it. */
  function add(plan: Omit<Plan, keyof Place>, texts: string[]): void {
    const code = texts.map(layoutRecogniser(draft.sheets.layouts.rows)).find(Boolean);
    const place = { code, column: planColumnFor(texts.join('\n')) };
    setPlans((held) => {
      const isTaken = held.some((other) => isSameCell(place, other));
      return [...held, { ...plan, ...place, code: isTaken ? undefined : code }];
    });
  }

  async function read(files: BroughtFile[]): Promise<void> {
    setProblems([]);
    for (const { file } of files) {
      const { name } = file;
      setProgress({ label: name });
      const sent = await upload(file);
      if ('problem' in sent) setProblems((held) => [...held, sent.problem]);
      if ('file' in sent) add({ label: name, source: sent, thumbnail: file }, [stemOf(name)]);
      const pages = 'pages' in sent ? sent.pages : [];
      for (const source of pages) {
        if (isLeft()) return;
        const { page } = source;
        const label = pages.length > 1 ? t`${name}, page ${page}` : name;
        setProgress({ label, share: (page - 1) / pages.length });
        const shown = await show(source);
        const texts = 'text' in shown ? [shown.text, pages.length > 1 ? '' : stemOf(name)] : [];
        add({ label, source, ...shown }, texts);
      }
      if (isLeft()) return;
    }
    setProgress(undefined);
  }

  function move(plan: Plan, to: Place<PlanColumn>): void {
    const freed = (other: Plan): Plan =>
      isSameCell(to, other) ? { ...other, code: undefined } : other;
    setPlans((held) => held.map((one) => (one === plan ? { ...one, ...to } : freed(one))));
  }

  const count = plans.filter(({ code }) => code !== undefined).length;
  return (
    <PlacingDialog
      title={t`Plans from a PDF`}
      sheet="layouts"
      items={plans}
      action={
        count === 0
          ? t`Add the plans`
          : t`${plural(count, { one: 'Add # plan', other: 'Add # plans' })}`
      }
      progress={progress}
      store={({ source }) => ('file' in source ? Promise.resolve(source) : keep(source))}
      onLeftOver={setPlans}
      onClose={onClose}
    >
      <FileZone
        title={t`Drop the architect's PDF here`}
        hint={t`Each page finds its layout by its text, and loses its margins. Loose pictures go by their names.`}
        accept={`.pdf,${PICTURE_TYPES}`}
        onFiles={(files) => {
          reading.current = reading.current.then(() => read(files));
        }}
      />
      <div aria-live="polite" className={styles.notes}>
        {problems.map((problem, at) => (
          <Callout key={at} tone="error">
            {problem}
          </Callout>
        ))}
      </div>
      <div className={styles.cards}>
        {plans.map((plan, at) => (
          <PlanCard key={at} plan={plan} onMove={(to) => move(plan, to)} />
        ))}
      </div>
    </PlacingDialog>
  );
}

function PlanCard({
  plan,
  onMove,
}: {
  plan: Plan;
  onMove: (to: Place<PlanColumn>) => void;
}): ReactNode {
  const { t } = useLingui();
  const { draft } = useEditor();
  const { locale } = useDesignerState();
  const columnName = useColumnName();
  const { label, code, column, thumbnail, problem } = plan;
  const layouts = [...labelsIn(draft, 'layouts', locale)].map(([value, name]) => ({
    value,
    label: name.includes(value) ? name : `${value} · ${name}`,
  }));
  const row = draft.sheets.layouts.rows.find(({ cells }) => code && cells.layout === code);
  const replaces = column !== 'wardrobe_plans' && row?.cells[column];
  return (
    <div role="group" aria-label={label} className={styles.card} data-placed={code !== undefined}>
      <Thumbnail of={thumbnail} shape="page" />
      <p className={styles.fileName}>{label}</p>
      {problem && <p className={problemText}>{problem}</p>}
      {thumbnail && (
        <div className={styles.pair}>
          <SelectField
            label={t`Layout`}
            value={code ?? ''}
            options={[{ value: '', label: t`Leave out` }, ...layouts]}
            onChange={(value) => onMove({ code: value || undefined, column })}
          />
          <SelectField
            label={t`Use as`}
            value={column}
            options={PLAN_COLUMNS.map((value) => ({ value, label: columnName(value) }))}
            onChange={(value) => onMove({ code, column: value as PlanColumn })}
          />
        </div>
      )}
      {replaces && <p className={styles.fileName}>{t`Replaces the present picture.`}</p>}
    </div>
  );
}
