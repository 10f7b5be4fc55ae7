import { LOCALES, type Text } from '../../domain/language';
import type { Parser } from '../values/parser';

/** One column or setting, or one per language when it is translated. */
export interface Field<Value> {
  parse: Parser<unknown>;
  /** Whether the sheet must have the column. */
  isExpected: boolean;
  isTranslated: boolean;
  /** What an empty cell means. A field without this must be filled in. */
  whenEmpty?: () => Value;
  /** An earlier yes-or-no field. Where that says yes, this one's cell needs no number. */
  waivedBy?: string;
}

/** A sheet's fields under the names that they have in the workbook. */
export type Schema = Record<string, Field<unknown>>;

export type ValuesOf<Fields extends Schema> = {
  [Name in keyof Fields]: Fields[Name] extends Field<infer Value> ? Value : never;
};

export function required<Value>(parse: Parser<Value>): Field<Value> {
  return { parse, isExpected: true, isTranslated: false };
}

export function requiredUnless<Value>(
  flag: string,
  parse: Parser<Value>,
): Field<Value | undefined> {
  return { ...required(parse), waivedBy: flag };
}

export function optional<Value>(parse: Parser<Value>): Field<Value | undefined> {
  return orElse<Value | undefined>(parse, undefined);
}

export function orElse<Value>(parse: Parser<Value>, fallback: NoInfer<Value>): Field<Value> {
  const whenEmpty = (): Value => (Array.isArray(fallback) ? ([...fallback] as Value) : fallback);
  return { parse, isExpected: false, isTranslated: false, whenEmpty };
}

export function requiredText(parse: Parser<string>): Field<Text> {
  return { parse, isExpected: true, isTranslated: true };
}

export function optionalText(parse: Parser<string>): Field<Text> {
  return { parse, isExpected: false, isTranslated: true, whenEmpty: () => ({}) };
}

export function columnsOfField(name: string, field: Field<unknown>): string[] {
  return field.isTranslated ? LOCALES.map((locale) => `${name}_${locale}`) : [name];
}

export function columnsOf(schema: Schema): string[] {
  return Object.entries(schema).flatMap(([name, field]) => columnsOfField(name, field));
}

/** The expected fields of which `has` finds no column, each with the columns that would do. */
export function missingFields(
  schema: Schema,
  has: (column: string) => boolean,
): { name: string; columns: string[] }[] {
  return Object.entries(schema).flatMap(([name, field]) => {
    const columns = columnsOfField(name, field);
    if (!field.isExpected || columns.some(has)) return [];
    return { name: field.isTranslated ? `${name}_xx` : name, columns };
  });
}
