import { useLingui } from '@lingui/react/macro';
import type { Choice } from '../../../src/designer/editor/draft';
import { isLocale, LOCALE_LABELS, LOCALES } from '../../../src/domain/language';
import { useUnitName } from '../../app/use-figures';

type Words = [label: string, hint?: string];

/** By field, or by `sheet.field` where it means something else there. */
export function useFieldWords(): (sheet: string | undefined, field: string) => Words {
  const { t } = useLingui();
  const code: Words = [t`Code`, t`Made from the name if you leave it empty.`];
  const words: Partial<Record<string, Words>> = {
    id: [t`Id`, t`Stands in links and in the embed code.`],
    name: [t`Name`],
    description: [t`Description`],
    url: [t`Web page`],
    image: [t`Picture`],
    deadline: [t`Deadline`],
    material: [t`Material`],
    group: [t`Group`],
    layout: [t`Layout`],
    room: [t`Room`],
    stage: [t`Stage`],
    building: [t`Building`],
    apartment: [t`Apartment`],
    ...{ 'materials.material': code, 'groups.group': code, 'packages.package': code },
    ...{ 'layouts.layout': code, 'rooms.room': code, 'stages.stage': code },

    unit: [t`Unit`],
    unit_price: [t`Price`, t`For one unit.`],
    install_price: [t`Fitting`, t`For one unit, on top of the price.`],
    on_request: [t`Price on request`],
    category: [t`Category`],
    finishing: [t`Finishing`],
    manufacturer: [t`Manufacturer`],
    product_code: [t`Product code`],
    product_type: [t`Product type`],
    seller: [t`Seller`],
    sample_available: [t`A sample is in the showroom`],
    color: [t`Colour`, t`Shown where there is no swatch.`],
    swatch: [t`Swatch`, t`A photo of the surface, from which the room pictures are made.`],
    swatch_width_m: [t`Width of the swatch, m`, t`How much of the real material the photo shows.`],
    swatch_rotation: [t`Turn the swatch, °`],
    pattern: [t`Laying pattern`, t`The swatch or the colour is then one plank or tile.`],
    piece_length_m: [t`Length of one piece, m`],
    piece_width_m: [t`Width of one piece, m`, t`If empty, it follows from the swatch.`],
    grout_color: [t`Grout colour`, t`Leave it empty for planks.`],
    grout_width_mm: [t`Joint, mm`],
    gloss: [t`Gloss`, t`From 0 for matt to 1 for polished.`],
    photos: [t`Product photos`],
    replaced_by: [t`Replaced by`, t`It is then no longer offered.`],
    cost_price: [t`Cost price`, t`For one unit, fitted, without VAT. Only admins see it.`],
    waste_percent: [t`Waste, %`],
    pack_size: [t`Pack size`],

    heading: [t`Heading`, t`Groups with the same heading stand together.`],
    applies_to_all: [t`The same in every room`],
    hidden: [t`Hidden: follows from the rules`],
    optional: [t`Buyers can go without`],
    max_count: [t`Largest count`],
    marks: [t`Buyers mark it on the plan`],
    surface: [t`Surface in the picture`],
    credit_percent: [t`Credit, %`, t`How much of a saving the buyer gets back.`],
    allowance: [t`Allowance`, t`The price for one unit up to which a material is included.`],
    measure: [t`Priced by`, t`A measure of the room book, in place of the usual quantity.`],
    'groups.stage': [t`Stage`, t`Without one, it is in the last.`],

    packages: [t`Packages`],
    additional_price: [t`Surcharge`, t`Once for each room, whatever the quantity.`],
    default: [t`Buyers start with it`],
    if_group: [t`If the group`],
    if_material: [t`is`],
    then_group: [t`then the group`],
    then_materials: [t`can only be`],

    layouts: [t`Layouts`, t`With several, the buyer chooses between them.`],
    status: [t`Status`],
    floor: [t({ message: 'Floor', context: 'Storey' })],
    buyers: [t`Buyers' emails`, t`Put | between two.`],
    buyer_names: [t`Buyers' names`, t`Put | between two.`],
    phones: [t`Phones`, t`Put | between two.`],
    'apartments.deadline': [t`Deadline`, t`Its own, for the last stage.`],
    plan: [t`Plan`],
    kitchen_plan: [t`Kitchen plan`],
    electrical_plan: [t`Electrical plan`],
    wardrobe_plans: [t`Wardrobe plans`],
    type: [t`Kind of room`, t`Decides which symbols are explained beside the plan.`],
    numbers: [t`Numbers on the plan`, t`Put | between two.`],
    scene: [t`Pictured as`],
    'rooms.image': [t`Own picture`, t`Shown in place of the live one.`],
    quantity: [t`Quantity`],
    'roombook.layout': [t`Layout`, t`Only where a planning variant has other measures.`],
    floor_area: [t`Floor area`],
    wall_area: [t`Wall area`],
    perimeter: [t`Perimeter`],
    'deadlines.apartment': [t`Apartment`, t`Empty for the whole building.`],

    address: [t`Address`],
    vat: [t`VAT, %`],
    'project.vat': [t`VAT, %`, t`Empty for the company's.`],
    prices_with_vat: [t`The prices that I enter include VAT`],
    included_package: [
      t`Included in the apartment's price`,
      t`Buyers pay the difference from this package.`,
    ],
    credits: [t`A cheaper choice earns a credit`],
    change_fee: [t`Change fee`],
    timezone: [t`Time zone`, t`Such as Europe/Tallinn.`],
    sales_email: [t`Sales email`, t`Empty for the company's.`],
    order_note: [t`Note shown when confirming`],
    pdf_footer: [t`Footer of the PDF`],
    listed: [t`Show the project in public lists`],
    show_quote: [t`Visitors can ask for a quote`],
    show_plans_in_pdf: [t`Print the plans in the PDF`],
    show_symbols: [t`Explain the plans' symbols`],
    show_plan_colors: [t`Explain the plans' colours`],

    web: [t`Website`],
    email: [t`Email`],
    designer_url: [t`Page with the designer`, t`Where mailed links lead.`],
    imprint_url: [t`Legal notice`],
    privacy_url: [t`Privacy policy`],
    primary_color: [t`Main colour`, t`Marks the selection and the main button.`],
    secondary_color: [t`Background tint`],
    logo: [t`Logo`],
    favicon: [t`Browser tab icon`],
    funding_logo: [t`Funding logo`],
    locales: [t`Languages`],
    origins: [t`Sites that may show the designer`, t`Put | between two.`],
    german_origins: [t`Sites that offer German`, t`Besides those that end in .de, .at or .ch.`],
    newsletter: [t`Offer a newsletter`],
    public_prices: [t`Show prices in the public catalogue`],
    terms: [t`Terms`, t`In Markdown. Empty for the built-in ones.`],
  };
  const find = (key: string): Words | undefined =>
    Object.hasOwn(words, key) ? words[key] : undefined;
  return (sheet, field) => find(`${sheet}.${field}`) ?? find(field) ?? [field];
}

export function useColumnName(): (column: string, sheet?: string) => string {
  const fieldWords = useFieldWords();
  return (column, sheet) => {
    const [, field = column, locale] = /^(.+)_([a-z]{2})$/.exec(column) ?? [];
    if (!isLocale(locale)) return fieldWords(sheet, column)[0];
    return `${fieldWords(sheet, field)[0]} (${locale.toUpperCase()})`;
  };
}

/** The fields whose values are words of ours. */
export function useChoices(scenes: string[]): Partial<Record<string, Choice[]>> {
  const { t } = useLingui();
  const unitName = useUnitName();
  const listed = (labels: Record<string, string>): Choice[] =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const rooms: Partial<Record<string, string>> = {
    'kitchen-living': t`Kitchen and living room`,
    'kitchen-compact': t`Small kitchen`,
    bedroom: t`Bedroom`,
    bathroom: t`Bathroom`,
    'shower-room': t`Shower room`,
    wc: t`WC`,
    hallway: t`Hall`,
  };
  return {
    unit: ['m²', 'm', 'pcs', 'set'].map((value) => ({ value, label: unitName(value) })),
    status: listed({ available: t`Available`, reserved: t`Reserved`, sold: t`Sold` }),
    locales: LOCALES.map((value) => ({ value, label: LOCALE_LABELS[value] })),
    scene: scenes.map((value) => ({ value, label: rooms[value] ?? value })),
    pattern: listed({
      straight: t`Straight`,
      staggered: t`Staggered`,
      herringbone: t`Herringbone`,
    }),
    measure: listed({
      floor_area: t`Floor area`,
      wall_area: t`Wall area`,
      perimeter: t`Perimeter`,
    }),
    type: listed({
      'kitchen-living': t`Kitchen and living room`,
      kitchen: t`Kitchen`,
      bedroom: t`Bedroom`,
      'washing-room': t`Bathroom`,
      electric: t`Wiring`,
      apartment: t`Other`,
    }),
    surface: listed({
      floor: t({ message: 'Floor', context: 'Surface' }),
      wall: t`Walls`,
      skirting: t`Skirting`,
      door: t`Door`,
      wardrobe: t`Wardrobe`,
      fronts: t`Kitchen fronts`,
      worktop: t`Worktop`,
      splashback: t`Splashback`,
      handles: t`Handles`,
      taps: t`Taps`,
      'floor-tile': t`Floor tiles`,
      'wall-tile': t`Wall tiles`,
      'accent-tile': t`Accent tiles`,
      vanity: t`Vanity unit`,
    }),
  };
}
