import { cause } from '../causes/cause';
import type { Cell } from '../grids/grid';
import { quoted, Unreadable } from '../problem';
import type { SheetName } from '../sheet-names';
import { email, emails, origins, webAddress } from '../values/addresses';
import { apartmentNumber, code } from '../values/codes';
import { dayOrInstant, timezone } from '../values/dates';
import * as numbers from '../values/numbers';
import { color, line, listOf, paragraphs } from '../values/texts';
import {
  apartmentStatus,
  device,
  helpTopic,
  locales,
  pattern,
  roomType,
  symbolSet,
  unit,
  yesOrNo,
} from '../values/words';
import { measureName } from './column-names';
import {
  optional,
  optionalText,
  orElse,
  required,
  requiredText,
  requiredUnless,
  type Schema,
} from './field';

const name = requiredText(line);
const description = optionalText(paragraphs);
const picture = optional(line);

/** The room book's own columns, and the one word that every row would seem to have already. */
const NO_MEASURES = ['', 'building', 'apartment', 'room', 'layout', 'constructor'];

function measure(cell: Cell): string {
  const name = measureName(line(cell));
  if (!NO_MEASURES.includes(name.replaceAll('_', ''))) return name;
  throw new Unreadable(cause('reserved-measure', { text: quoted(cell.text) }));
}

export const SCHEMAS = {
  company: {
    id: required(code),
    name: required(line),
    web: required(webAddress),
    designer_url: optional(webAddress),
    imprint_url: optional(webAddress),
    privacy_url: optional(webAddress),
    email: required(email),
    vat: required(numbers.percentage),
    primary_color: required(color),
    secondary_color: required(color),
    locales: required(locales),
    origins: required(origins),
    german_origins: orElse(origins, []),
    newsletter: orElse(yesOrNo, false),
    public_prices: orElse(yesOrNo, true),
    logo: picture,
    favicon: picture,
    terms: optionalText(paragraphs),
    funding_logo: optionalText(line),
  },
  project: {
    id: required(code),
    name: required(line),
    url: optional(webAddress),
    address: optional(line),
    vat: optional(numbers.percentage),
    included_package: optional(code),
    credits: orElse(yesOrNo, false),
    deadline: optional(dayOrInstant),
    timezone: optional(timezone),
    pdf_footer: optionalText(paragraphs),
    order_note: optionalText(paragraphs),
    show_plans_in_pdf: orElse(yesOrNo, true),
    show_symbols: orElse(yesOrNo, true),
    show_plan_colors: orElse(yesOrNo, true),
    show_quote: orElse(yesOrNo, false),
    listed: optional(yesOrNo),
    prices_with_vat: orElse(yesOrNo, false),
    change_fee: optional(numbers.amount),
    sales_email: optional(email),
    downloaded_from: optional(line),
  },
  layouts: {
    layout: required(code),
    name,
    plan: picture,
    kitchen_plan: picture,
    electrical_plan: picture,
    wardrobe_plans: orElse(listOf(line), []),
  },
  apartments: {
    building: required(code),
    apartment: required(apartmentNumber),
    layouts: required(listOf(code)),
    status: required(apartmentStatus),
    buyers: orElse(emails, []),
    url: optional(webAddress),
    deadline: optional(dayOrInstant),
    floor: optional(code),
    buyer_names: orElse(listOf(line), []),
    phones: orElse(listOf(code, /[|;\n]/), []),
  },
  rooms: {
    layout: required(code),
    room: required(code),
    name,
    type: optional(roomType),
    numbers: orElse(listOf(code), []),
    scene: optional(line),
    image: picture,
  },
  groups: {
    group: required(code),
    name,
    description,
    applies_to_all: orElse(yesOrNo, false),
    hidden: orElse(yesOrNo, false),
    surface: optional((cell) => line(cell).toLowerCase()),
    heading: optionalText(line),
    optional: orElse(yesOrNo, false),
    max_count: optional(numbers.count),
    credit_percent: optional(numbers.percentage),
    allowance: optional(numbers.amount),
    marks: orElse(yesOrNo, false),
    stage: optional(code),
    measure: optional(measure),
  },
  quantities: {
    layout: required(code),
    room: required(code),
    group: required(code),
    quantity: required(numbers.quantity),
  },
  materials: {
    material: required(code),
    name,
    unit: required(unit),
    on_request: orElse(yesOrNo, false),
    unit_price: requiredUnless('on_request', numbers.price),
    install_price: orElse(numbers.optionalPrice, '0'),
    category: optionalText(line),
    description,
    finishing: optionalText(paragraphs),
    manufacturer: optional(line),
    product_code: optional(code),
    product_type: optional(line),
    seller: optional(line),
    url: optional(webAddress),
    sample_available: orElse(yesOrNo, false),
    color: optional(color),
    swatch: picture,
    swatch_width_m: optional(numbers.metres),
    swatch_rotation: optional(numbers.degrees),
    pattern: optional(pattern),
    piece_length_m: optional(numbers.metres),
    piece_width_m: optional(numbers.metres),
    grout_color: optional(color),
    grout_width_mm: optional(numbers.jointMillimetres),
    gloss: optional(numbers.share),
    photos: orElse(listOf(line), []),
    replaced_by: optional(code),
    cost_price: optional(numbers.amount),
    waste_percent: optional(numbers.percentage),
    pack_size: optional(numbers.packSize),
  },
  options: {
    group: required(code),
    material: required(code),
    packages: orElse(listOf(code), []),
    additional_price: orElse(numbers.optionalPrice, '0'),
  },
  packages: {
    package: required(code),
    name,
    // People mark the default with an x and leave the other rows empty.
    default: { ...orElse(yesOrNo, false), isExpected: true },
    description,
    image: picture,
  },
  rules: {
    if_group: required(code),
    if_material: required(code),
    then_group: required(code),
    then_materials: required(listOf(code)),
  },
  roombook: {
    building: required(code),
    apartment: required(apartmentNumber),
    room: required(code),
    layout: optional(code),
  },
  stages: { stage: required(code), name, deadline: optional(dayOrInstant) },
  deadlines: {
    stage: required(code),
    deadline: required(dayOrInstant),
    building: required(code),
    apartment: optional(apartmentNumber),
  },
  layers: {
    layout: required(code),
    room: required(code),
    group: required(code),
    material: required(code),
    image: required(line),
    layer: required(numbers.wholeNumber),
  },
  symbols: { set: required(symbolSet), name, icon: picture, color: optional(color) },
  help: {
    topic: required(helpTopic),
    device: required(device),
    video: required(line),
    poster: picture,
    captions: optionalText(line),
  },
} satisfies Record<SheetName, Schema>;

/** The room book has a column for each measure too: any of `columns` that is not its own. */
export function schemaOf(sheet: SheetName, columns: string[]): Schema {
  const measures = columns.filter((column) => isMeasure(sheet, column));
  return {
    ...SCHEMAS[sheet],
    ...Object.fromEntries(measures.map((measure) => [measure, optional(numbers.quantity)])),
  };
}

export function isMeasure(sheet: SheetName, column: string): boolean {
  return sheet === 'roombook' && !Object.hasOwn(SCHEMAS.roombook, column);
}

/** The room book's columns that groups ask for. */
export function measuresOf(groups: { measure?: string }[]): string[] {
  const names = new Set(groups.flatMap(({ measure }) => measure ?? []));
  return [...names].sort();
}

/** What buyers pay. `prices_with_vat` says whether these hold VAT. */
export const PRICE_COLUMNS = [
  'unit_price',
  'install_price',
  'additional_price',
  'allowance',
  'change_fee',
];

export const PERCENT_COLUMNS = ['vat', 'credit_percent', 'waste_percent'];

export const METRE_COLUMNS = ['swatch_width_m', 'piece_length_m', 'piece_width_m'];

/** The columns whose cells may have decimals, apart from the room book's measures. */
export const NUMBER_COLUMNS = [
  ...PRICE_COLUMNS,
  ...PERCENT_COLUMNS,
  'cost_price',
  'quantity',
  'pack_size',
  ...METRE_COLUMNS,
  'swatch_rotation',
  'grout_width_mm',
  'gloss',
];

export function holdsNumbers(sheet: SheetName, column: string): boolean {
  return NUMBER_COLUMNS.includes(column) || isMeasure(sheet, column);
}
