import type {
  Apartment,
  Catalogue,
  Company,
  Group,
  Material,
  Project,
} from '../../domain/catalogue/catalogue';
import { shownEmail } from '../../domain/email-spelling';
import { fileIdOf } from '../files/source-files';
import type { CheckedRows, Values } from '../sheets/sheet';

/** The reverse of `toCatalogue`, except that a file's id stands where its path would. */
export function catalogueRows(catalogue: Catalogue): CheckedRows {
  const { layouts, apartments, groups, stages = [], deadlines = [] } = catalogue;
  const rooms = layouts.flatMap(({ code, rooms }) =>
    rooms.map((room) => ({ ...room, layout: code })),
  );
  return {
    ...companyRows(catalogue.company),
    project: [projectRow(catalogue.project)],
    layouts: layouts.map((layout) => ({
      layout: layout.code,
      name: layout.name,
      plan: layout.plan,
      kitchen_plan: layout.kitchenPlan,
      electrical_plan: layout.electricalPlan,
      wardrobe_plans: layout.wardrobePlans,
    })),
    apartments: apartments.map(apartmentRow),
    rooms: rooms.map(({ layout, code, name, type, numbers, scene, image }) => ({
      layout,
      room: code,
      name,
      type,
      numbers,
      scene,
      image,
    })),
    groups: groups.map(groupRow),
    quantities: layouts.flatMap(({ code, slots }) =>
      slots.map((slot) => ({ layout: code, ...slot })),
    ),
    materials: catalogue.materials.map(materialRow),
    options: groups.flatMap(({ code, options }) =>
      options.map(({ material, packages, additionalPrice }) => ({
        group: code,
        material,
        packages,
        additional_price: additionalPrice,
      })),
    ),
    packages: catalogue.packages.map(({ code, name, isDefault, description, image }) => ({
      package: code,
      name,
      default: isDefault,
      description,
      image,
    })),
    rules: catalogue.rules.map((rule) => ({
      if_group: rule.ifGroup,
      if_material: rule.ifMaterial,
      then_group: rule.thenGroup,
      then_materials: rule.thenMaterials,
    })),
    roombook: apartments.flatMap(({ building, number, roomBook = [] }) =>
      roomBook.map(({ room, layout, measures }) => ({
        building,
        apartment: number,
        room,
        layout,
        ...measures,
      })),
    ),
    stages: stages.map(({ code, name, deadline }) => ({ stage: code, name, deadline })),
    deadlines: deadlines.map((row) => ({ ...row, apartment: row.apartment })),
    layers: rooms.flatMap(({ layout, code, layers }) =>
      layers.map((layer) => ({ layout, room: code, ...layer })),
    ),
    symbols: catalogue.symbols.map(({ set, name, icon, color }) => ({ set, name, icon, color })),
  };
}

/** The sheets that speak of the company, and so are the same in each of its workbooks. */
export function companyRows(company: Company): Pick<CheckedRows, 'company' | 'help'> {
  return {
    company: [companyRow(company)],
    help: (company.helpVideos ?? []).map((video) => ({ ...video, poster: video.poster })),
  };
}

function companyRow(company: Company): Values<'company'> {
  const terms = Object.entries(company.terms ?? {});
  return {
    id: company.code,
    name: company.name,
    web: company.web,
    designer_url: company.designerUrl,
    imprint_url: company.imprintUrl,
    privacy_url: company.privacyUrl,
    email: company.email,
    vat: company.vat,
    primary_color: company.primaryColor,
    secondary_color: company.secondaryColor,
    locales: company.locales,
    origins: company.origins,
    german_origins: company.germanOrigins,
    newsletter: company.newsletter,
    public_prices: company.publicPrices,
    logo: company.logo,
    favicon: company.favicon,
    terms: Object.fromEntries(terms.map(([locale, text]) => [locale, fileIdOf(Buffer.from(text))])),
    funding_logo: company.fundingLogo ?? {},
  };
}

function projectRow(project: Project): Values<'project'> {
  return {
    id: project.code,
    name: project.name,
    url: project.url,
    address: project.address,
    vat: project.vat,
    included_package: project.includedPackage,
    credits: project.credits,
    deadline: project.deadline,
    timezone: project.timezone,
    pdf_footer: project.pdfFooter,
    order_note: project.orderNote ?? {},
    show_plans_in_pdf: project.showPlansInPdf,
    show_symbols: project.showSymbols,
    show_plan_colors: project.showPlanColors,
    show_quote: project.showQuote,
    listed: project.listed,
    prices_with_vat: project.pricesWithVat ?? false,
    change_fee: project.changeFee,
    sales_email: project.salesEmail,
    downloaded_from: undefined,
  };
}

function apartmentRow(apartment: Apartment): Values<'apartments'> {
  return {
    building: apartment.building,
    apartment: apartment.number,
    layouts: apartment.layouts,
    status: apartment.status,
    buyers: apartment.buyers.map(shownEmail),
    url: apartment.url,
    deadline: apartment.deadline,
    floor: apartment.floor,
    buyer_names: apartment.buyerNames ?? [],
    phones: apartment.phones ?? [],
  };
}

function groupRow(group: Group): Values<'groups'> {
  return {
    group: group.code,
    name: group.name,
    description: group.description,
    applies_to_all: group.appliesToAll,
    hidden: group.hidden,
    surface: group.surface,
    heading: group.heading ?? {},
    optional: group.optional ?? false,
    max_count: group.maxCount,
    credit_percent: group.creditPercent,
    allowance: group.allowance,
    marks: group.marks ?? false,
    stage: group.stage,
    measure: group.measure,
  };
}

function materialRow(material: Material): Values<'materials'> {
  return {
    material: material.code,
    name: material.name,
    unit: material.unit,
    on_request: material.onRequest ?? false,
    unit_price: material.onRequest ? undefined : material.unitPrice,
    install_price: material.installPrice,
    category: material.category,
    description: material.description,
    finishing: material.finishing,
    manufacturer: material.manufacturer,
    product_code: material.productCode,
    product_type: material.productType,
    seller: material.seller,
    url: material.url,
    sample_available: material.sampleAvailable,
    color: material.color,
    swatch: material.swatch,
    swatch_width_m: material.swatchWidth,
    swatch_rotation: material.swatchRotation,
    pattern: material.laying?.pattern,
    piece_length_m: material.laying?.length,
    piece_width_m: material.laying?.width,
    grout_color: material.laying?.groutColor,
    grout_width_mm: material.laying?.groutWidth,
    gloss: material.gloss,
    photos: material.photos ?? [],
    replaced_by: material.replacedBy,
    cost_price: material.costPrice,
    waste_percent: material.wastePercent,
    pack_size: material.packSize,
  };
}
