import type { EditedSheet } from '../../../src/domain/catalogue/edits';

interface SheetFields {
  /** The table's columns. */
  table: string[];
  /** The form's fields, in sections. The first is open, and the rest are under "More". */
  form: string[][];
  /** The column that the table can be narrowed by. */
  filter?: string;
}

const fields = (names: string): string[] => names.split(' ');

/** Which fields the editor shows where. The room book's measures are added to its own. */
export const SHEET_FIELDS: Record<EditedSheet, SheetFields> = {
  materials: {
    table: fields('material name unit unit_price install_price seller category swatch cost_price'),
    form: [
      fields('name material unit unit_price install_price on_request swatch color photos'),
      fields('category description finishing manufacturer product_code product_type seller url'),
      fields('sample_available swatch_width_m swatch_rotation gloss'),
      fields('pattern piece_length_m piece_width_m grout_color grout_width_mm'),
      fields('cost_price waste_percent pack_size replaced_by'),
    ],
    filter: 'seller',
  },
  groups: {
    table: fields('name stage measure surface optional applies_to_all max_count group'),
    form: [
      fields('name group stage surface measure optional applies_to_all'),
      fields('description heading max_count marks hidden credit_percent allowance'),
    ],
  },
  options: {
    table: fields('group material additional_price packages'),
    form: [fields('group material additional_price packages')],
    filter: 'group',
  },
  packages: {
    table: fields('name default image package'),
    form: [fields('name package default description image')],
  },
  rules: { table: [], form: [fields('if_group if_material then_group then_materials')] },
  apartments: {
    table: fields('building apartment floor layouts status buyers buyer_names phones deadline'),
    form: [
      fields('building apartment floor status layouts buyers buyer_names phones'),
      fields('deadline url'),
    ],
    filter: 'building',
  },
  layouts: {
    table: fields('layout name plan electrical_plan kitchen_plan'),
    form: [fields('name layout plan electrical_plan kitchen_plan wardrobe_plans')],
  },
  rooms: {
    table: fields('layout name scene numbers room'),
    form: [fields('layout name room scene'), fields('type numbers image')],
    filter: 'layout',
  },
  quantities: { table: [], form: [] },
  roombook: {
    table: fields('building apartment room layout'),
    form: [fields('building apartment room layout')],
    filter: 'building',
  },
  stages: { table: fields('name deadline stage'), form: [fields('name stage deadline')] },
  deadlines: {
    table: fields('stage building apartment deadline'),
    form: [fields('stage building apartment deadline')],
    filter: 'building',
  },
  project: {
    table: [],
    form: [
      fields('name id address url deadline included_package credits prices_with_vat vat'),
      fields('change_fee timezone sales_email order_note pdf_footer'),
      fields('listed show_quote show_plans_in_pdf show_symbols show_plan_colors'),
    ],
  },
  company: {
    table: [],
    form: [
      fields('name web email vat primary_color secondary_color logo favicon locales origins'),
      fields('german_origins designer_url imprint_url privacy_url newsletter public_prices'),
      fields('terms funding_logo'),
    ],
  },
};

export const LONG_TEXTS = fields('description finishing terms pdf_footer order_note');

export const PRICES = fields('unit_price install_price additional_price allowance change_fee');

/** Other rows refer to these, so they are sent when they are whole and not letter by letter. */
export const KEYS = fields('id material group package layout room stage building apartment');
