import { useLingui } from '@lingui/react/macro';
import { Check } from 'lucide';
import type { ReactNode } from 'react';
import { labelsIn, type Row } from '../../../src/designer/editor/draft';
import { pathTo } from '../../../src/designer/office/places';
import { formatDate } from '../../../src/domain/dates';
import { formatDecimal } from '../../../src/domain/money';
import { useDesignerState } from '../../app/context';
import { button } from '../../kit/button.css';
import { Icon } from '../../kit/icon';
import { muted, screenReaderOnly } from '../../theme/base.css';
import { ActionButton } from '../office/action-button';
import { Link } from '../office/links';
import { Panel } from '../office/page';
import * as page from '../office/page.css';
import { BringTable } from './bring-table';
import { useEditor, type Tab } from './editor-context';
import * as styles from './editor.css';
import { BringPictures } from './pictures/bring-pictures';
import { SuggestRooms } from './quantities';

interface Step {
  title: string;
  text: string;
  isDone: boolean;
  /** The project can go live without it. */
  isOptional?: true;
  /** `look` marks the action that comes next. */
  actions: (look?: 'primary') => ReactNode;
}

function useSteps(): Step[] {
  const { t } = useLingui();
  const { draft, drafting, pathOf } = useEditor();
  const { locale } = useDesignerState();
  const { sheets, project_id: projectId } = draft;
  const count = (
    tab: keyof typeof sheets,
    has: (cells: Row['cells']) => unknown = () => true,
  ): number => sheets[tab].rows.filter(({ cells }) => has(cells)).length;
  const isSound = (...tabs: Tab[]): boolean =>
    !draft.problems.some(({ sheet }) => tabs.includes(sheet as Tab));
  const link = (tab: Tab, text: string): ReactNode => (
    <Link path={pathOf(tab)} className={button.link}>
      {text}
    </Link>
  );

  const [materials, groups, apartments] = [
    count('materials'),
    count('groups'),
    count('apartments'),
  ];
  const [layouts, rooms] = [count('layouts'), count('rooms')];
  const plans = count('layouts', ({ plan }) => plan);
  const pictured = count('materials', ({ swatch, photos, color }) => swatch ?? photos ?? color);
  const [project = {}, company = {}] = [
    sheets.project.rows[0]?.cells,
    sheets.company.rows[0]?.cells,
  ];
  const vat = formatDecimal(project.vat ?? company.vat ?? '0');
  const included = labelsIn(draft, 'packages', locale).get(project.included_package ?? '');
  const day = project.deadline && formatDate(project.deadline);
  const terms = [
    project.prices_with_vat
      ? t`Your prices include ${vat}% VAT.`
      : t`${vat}% VAT is added to your prices.`,
    included
      ? t`${included} is included in the apartment's price.`
      : t`Buyers pay for everything in full.`,
    day ? t`Buyers confirm by ${day}.` : '',
  ];
  const isLive = projectId !== null && draft.change_count === 0;

  return [
    {
      title: t`Price list`,
      text:
        materials > 0
          ? t`Materials: ${materials}. Groups: ${groups}.`
          : t`The materials that buyers choose from, with their prices.`,
      isDone: isSound('materials', 'groups', 'options'),
      actions: (look) => (
        <>
          {link('materials', t`Edit materials`)}
          <BringTable table="materials" look={look} />
        </>
      ),
    },
    {
      title: t`Sales table`,
      text:
        apartments > 0
          ? t`Apartments: ${apartments}. Layouts: ${layouts}.`
          : t`The apartments, with their layouts and buyers.`,
      isDone: apartments > 0 && isSound('apartments'),
      actions: (look) => (
        <>
          {link('apartments', t`Edit apartments`)}
          <BringTable table="apartments" look={look} />
        </>
      ),
    },
    {
      title: t`Room book`,
      text:
        rooms > 0
          ? t`Rooms in all layouts: ${rooms}.`
          : t`The rooms, with each apartment's own measures.`,
      isDone: isSound('rooms', 'roombook'),
      actions: (look) => (
        <>
          {link('rooms', t`Edit rooms`)}
          <BringTable table="roombook" look={look} />
        </>
      ),
    },
    {
      title: t`What is chosen in each room`,
      text: t`Which rooms have a floor to choose, which have tiles, and how much.`,
      isDone: isSound('quantities', 'layouts'),
      actions: (look) => (
        <>
          {link('quantities', t`Edit quantities`)}
          <SuggestRooms look={look} />
        </>
      ),
    },
    {
      title: t`Plans and photos`,
      text: t`Layouts with a plan: ${plans} of ${layouts}. Materials with a picture or colour: ${pictured} of ${materials}.`,
      isDone: plans > 0 && plans === layouts && pictured === materials,
      isOptional: true,
      actions: () => (
        <>
          {link('layouts', t`Edit layouts`)}
          <BringPictures sheet="layouts" />
          <BringPictures sheet="materials" />
        </>
      ),
    },
    {
      title: t`VAT, the standard and the deadline`,
      text: terms.join(' '),
      isDone: Boolean(day) || count('stages', ({ deadline }) => deadline) > 0,
      isOptional: true,
      actions: () => link('project', t`Edit the project's settings`),
    },
    {
      title: t`Your look`,
      text: t`Your logo and colours, on screen, in mail and on paper.`,
      isDone: Boolean(company.logo),
      isOptional: true,
      actions: () => link('company', t`Edit the look`),
    },
    {
      title: t`Publish`,
      text: isLive
        ? t`Buyers see the project as it is here.`
        : t`Try it as a buyer, look over what changes, and go live.`,
      isDone: isLive,
      actions: (look) =>
        !isLive &&
        draft.problem_count === 0 && (
          <ActionButton look={look} act={drafting.review}>{t`Review`}</ActionButton>
        ),
    },
    {
      title: t`Put it on your site`,
      text: t`Two lines for your web page, or a link to a page of its own.`,
      isDone: false,
      isOptional: true,
      actions: () =>
        projectId !== null && (
          <Link path={pathTo({ section: 'embed', projectId })} className={button.link}>
            {t`Get the embed code`}
          </Link>
        ),
    },
  ];
}

/** From the developer's own files to the embed code. Later it is where next month's files come in. */
export function Checklist(): ReactNode {
  const { t } = useLingui();
  const steps = useSteps();
  const next = steps.find(({ isDone, isOptional }) => !isDone && !isOptional);
  return (
    <Panel
      title={t`From your files to your site`}
      lead={t`Your edits gather in a draft. Buyers see no change until you publish it.`}
    >
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <li key={index} className={page.row} aria-current={step === next ? 'step' : undefined}>
            <div className={styles.step}>
              <span className={styles.stepMark} data-done={step.isDone}>
                {step.isDone ? <Icon shape={Check} /> : index + 1}
              </span>
              <div>
                <p className={page.strong}>
                  {step.title}
                  {step.isDone && <span className={screenReaderOnly}>: {t`done`}</span>}
                </p>
                <p className={muted}>{step.text}</p>
              </div>
            </div>
            <div className={styles.stepActions}>
              {step.actions(step === next ? 'primary' : undefined)}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
