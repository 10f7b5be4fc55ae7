import { useLingui } from '@lingui/react/macro';
import type { DraftColumn } from '../../../src/contract/draft-endpoints';
import {
  labelsIn,
  languagesOf,
  listOf,
  textOf,
  type Choice,
  type Row,
} from '../../../src/designer/editor/draft';
import type { EditedSheet } from '../../../src/domain/catalogue/edits';
import { formatDate } from '../../../src/domain/dates';
import { isLocale } from '../../../src/domain/language';
import { formatDecimal, formatEuros } from '../../../src/domain/money';
import { useDesignerState } from '../../app/context';
import { useEditor } from './editor-context';
import { useChoices, useColumnName, useFieldWords } from './field-words';
import { PRICES } from './sheet-fields';

/** A column as the editor shows it. */
export interface Field extends DraftColumn {
  /** Without its language. */
  base: string;
  label: string;
  hint?: string;
  /** Names for its values, if it holds codes or words of ours. */
  labels?: Map<string, string>;
}

/** Gives a function from the names of fields to their columns, one for each language. */
export function useFields(sheet: EditedSheet): (names: string[]) => Field[] {
  const { t } = useLingui();
  const { draft } = useEditor();
  const { locale } = useDesignerState();
  const [fieldWords, columnName] = [useFieldWords(), useColumnName()];
  const choices = useChoices(draft.scenes);
  const { columns } = draft.sheets[sheet];
  const holdsVat = textOf(draft.sheets.project.rows[0], 'prices_with_vat') === 'yes';
  const vat = holdsVat ? t`with VAT` : t`without VAT`;

  function labelsOf({ name, target }: DraftColumn): Field['labels'] {
    if (target) return labelsIn(draft, target, locale);
    const own: Choice[] | undefined = Object.hasOwn(choices, name) ? choices[name] : undefined;
    return own && new Map(own.map(({ value, label }) => [value, label]));
  }

  return (names) =>
    names.flatMap((base) => {
      const plain = columns.find(({ name }) => name === base);
      const languages = plain ? [] : languagesOf(draft, sheet, base);
      const own = plain
        ? [plain]
        : languages.flatMap((one) => columns.filter(({ name }) => name === `${base}_${one}`));
      const [label, hint] = fieldWords(sheet, base);
      return own.map((column) => ({
        ...{ ...column, base, labels: labelsOf(column) },
        hint: column === own[0] ? hint : undefined,
        label: PRICES.includes(base)
          ? `${label}, ${vat}`
          : own.length > 1
            ? columnName(column.name, sheet)
            : label,
      }));
    });
}

/** The language of a translated column. */
export function languageOf({ name, base }: Field): string | undefined {
  const ending = name.slice(base.length + 1);
  return isLocale(ending) ? ending : undefined;
}

export function isTicked(row: Row, { name, fallback }: Field): boolean {
  // A project is listed unless it says otherwise.
  return (textOf(row, name) || fallback || (name === 'listed' ? 'yes' : '')) === 'yes';
}

export function shownText(row: Row, field: Field): string {
  const { name, type, labels } = field;
  const text = textOf(row, name);
  if (labels)
    return listOf(row, name)
      .map((code) => labels.get(code) ?? code)
      .join(', ');
  if (!text || row.refused?.[name] !== undefined) return text;
  if (type === 'list') return listOf(row, name).join(', ');
  if (type === 'date') return formatDate(text);
  if (type !== 'decimal') return text;
  return [...PRICES, 'cost_price'].includes(name) ? formatEuros(text) : formatDecimal(text);
}

/** As someone would type it. Three decimals get a fourth, so that they never read as thousands. */
export function typedText(row: Row, { name, type }: Field, locale: string): string {
  const text = textOf(row, name);
  if (row.refused?.[name] !== undefined) return text;
  if (type === 'list') return listOf(row, name).join(' | ');
  if (type !== 'decimal') return text;
  const plain = /\.\d{3}$/.test(text) && PRICES.includes(name) ? `${text}0` : text;
  return plain.replace('.', (0.5).toLocaleString(locale).charAt(1));
}
