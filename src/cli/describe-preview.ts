import type {
  FieldChange,
  GraveChange,
  GraveKind,
  KindChanges,
  Preview,
  Rename,
} from '../contract/workbook-preview';
import { groupBy } from '../domain/by-code';
import { textIn, type Text } from '../domain/language';
import { formatCents, formatDecimal, formatDifference } from '../domain/money';

/** What the office shows as a preview, as lines of text. */
export function describePreview(preview: Preview): string {
  const { project, company_settings: company } = preview;
  if (!preview.has_changes) return `${project.name} is up to date: nothing changed.`;

  const isNewCompany = company.some(({ column }) => column === 'id');
  const settings = (sheet: string, fields: FieldChange[]): string[] =>
    fields.length > 0 ? [`${sheet}: changed`, ...indented(fields.map(describeField))] : [];
  const lines = [
    ...section(project.name, [
      ...(isNewCompany ? ['company: added'] : settings('company', company)),
      ...(project.is_new ? ['project: added'] : settings('project', preview.project_settings)),
      ...section(
        'apartments: renamed',
        preview.renames.map(({ from, to }) => `${nameOf(from)} → ${nameOf(to)}`),
      ),
      ...preview.things.flatMap((kind) => describeKind(kind, project.is_new)),
    ]),
    ...section(
      `Prices ${project.prices_with_vat ? 'with' : 'without'} VAT`,
      preview.prices.map(describePrice),
    ),
    ...section(
      'Saved packages affected (confirmed orders never change)',
      preview.saved_packages.flatMap(describePackage),
    ),
    ...section(
      'Warning: untranslated names, which buyers get in another language',
      preview.untranslated.map(describeUntranslated),
    ),
    ...section(
      'Warning: these are new in a stage that is agreed, so only a change adds them to those orders',
      preview.gained_slots.map(
        ({ room, group, apartments }) =>
          `${textIn(group, 'en')} in ${textIn(room, 'en')}: ${apartments.map(nameOf).join(', ')}`,
      ),
    ),
    ...section('Warning: the designer stops working on these sites', preview.removed_origins),
  ];
  return lines.map(oneLine).join('\n');
}

const GRAVE_HEADINGS: Record<GraveKind, string> = {
  twin: 'This new project shares these with another. Is it a copy that is not finished?',
  'project-name': 'The project gets another name. A new project needs an id of its own.',
  'retired-apartment': 'These are retired, though sold or ordered for. If renamed, use --rename.',
  'changed-layout': 'These have an order, and get other layouts.',
  'removed-buyer':
    'Buyers are removed. If a sale with an order has ended, void or resell it first.',
  'large-change': 'Prices or quantities become at least three times more or less.',
  vat: 'The VAT rate changes.',
  'prices-with-vat': 'Whether prices hold VAT changes.',
  'included-option': "What the apartment's price includes changes.",
  'past-deadline': 'Deadlines move into the past.',
  dropped: 'The file lacks these sheets or columns, so their values go.',
};

/** The conflicts and the grave changes. */
export function describeQuestions({
  conflicts,
  grave,
}: Pick<Preview, 'conflicts' | 'grave'>): string[] {
  return [
    ...section(
      'Conflicts: the file differs from what someone else has set.',
      conflicts.map(describeConflict),
    ),
    ...[...groupBy(grave, ({ kind }) => GRAVE_HEADINGS[kind])].flatMap(([heading, changes]) =>
      section(heading, changes.map(describeGrave)),
    ),
  ].map(oneLine);
}

function oneLine(line: string): string {
  return line.replace(/\p{Cc}+/gu, ' ');
}

function nameOf({ building, apartment }: Rename['to']): string {
  return `${building}/${apartment}`;
}

function placeOf({ sheet, codes }: { sheet: string; codes: string[] }): string {
  return `${sheet} ${codes.filter(Boolean).join('/')}`.trim();
}

function describeConflict(conflict: Preview['conflicts'][number]): string {
  const { kind, field } = conflict;
  const cell =
    field?.type === 'file'
      ? `${field.column}: another file`
      : `${field?.column}: ${field?.before ?? '(empty)'} today, ${field?.after ?? '(empty)'} in the file`;
  const what = {
    cell,
    'gone-today': 'is retired today, and changed in the file',
    'gone-in-sent': 'has been changed, and the file lacks it',
    alike: 'has other rows under these codes',
    order: 'has its rows in another order',
  };
  return `${placeOf(conflict)} ${what[kind]}`;
}

function describeGrave(change: GraveChange): string {
  const { kind, field, options, has_order: hasOrder, likely_rename: likely, codes } = change;
  if (kind === 'twin') {
    return `${field?.column} of ${codes.join()} (${textIn(change.name, 'en')}): ${field?.after}`;
  }
  const facts = [
    field && describeField(field),
    options && `(${formatDifference(options.cents)} with VAT)`,
    hasOrder && 'has an order',
    likely && `(--rename ${codes.join('/')}=${nameOf(likely)}?)`,
  ];
  return [placeOf(change), ...facts].filter(Boolean).join(' ');
}

function describeUntranslated({
  locale,
  missing,
  total,
  sheets,
}: Preview['untranslated'][number]): string {
  return `name_${locale}: ${missing} of ${total} are empty, in ${sheets.join(', ')}`;
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [heading, ...indented(lines)] : [];
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function describeKind({ kind, reordered, ...things }: KindChanges, isNew: boolean): string[] {
  const counts = Object.entries(things).flatMap(([change, { length }]) =>
    length > 0 ? `${length} ${change}` : [],
  );
  const heading = `${kind}: ${[...counts, ...(reordered ? ['reordered'] : [])].join(', ')}`;
  if (isNew) return [heading];
  return section(heading, [
    ...things.added.map(({ codes }) => `+ ${codes.join('/')}`),
    ...things.changed.map(
      ({ codes, fields }) => `~ ${codes.join('/')} ${fields.map(describeField).join('; ')}`,
    ),
    ...things.retired.map(({ codes }) => `- ${codes.join('/')}`),
    ...(reordered ? ['The rows are in a new order.'] : []),
  ]);
}

function describeField({ column, type, before, after }: FieldChange): string {
  if (type === 'file') return `${column}: ${before ? (after ? 'replaced' : 'removed') : 'added'}`;
  return `${column}: ${before ?? '(empty)'} → ${after ?? '(empty)'}`;
}

function describePrice({ codes, column, before, after }: Preview['prices'][number]): string {
  return `${codes.join('/')} ${column}: ${formatDecimal(before)} € → ${formatDecimal(after)} €`;
}

function describePackage(saved: Preview['saved_packages'][number]): string[] {
  const english = (text: Text): string => textIn(text, 'en');
  const after =
    saved.after_cents === null
      ? 'retired with its apartment or layout'
      : formatCents(saved.after_cents);
  return [
    `${saved.building}/${saved.apartment} "${english(saved.name)}" of ${saved.owner}: ${formatCents(saved.before_cents)} → ${after}`,
    ...indented(
      saved.lost.map(({ room, material }) => `loses ${english(material)} in ${english(room)}`),
    ),
  ];
}
