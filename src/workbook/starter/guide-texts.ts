import { wordings, type Wording } from '../../messages/wording';
import type { SheetName } from '../sheet-names';
import type { SCHEMAS } from '../sheets/schemas';

interface GuideTexts {
  title: Wording;
  paragraphs: Wording[];
  /** Begins the note on a column that must be filled in. */
  required: Wording;
  /** The note on each of the room book's measures. */
  measure: Wording;
  sheets: Record<SheetName, Wording>;
  /** The type makes sure that no column goes unexplained. */
  notes: {
    [Sheet in SheetName]: Record<
      Exclude<keyof (typeof SCHEMAS)[Sheet], 'downloaded_from'>,
      Wording
    >;
  };
}

export const GUIDE_TEXTS: GuideTexts = wordings('starter', {
  title: 'How to fill in this workbook',
  paragraphs: [
    'This workbook describes one project. The example in it is invented and works as it is: upload it to see the result, then replace its rows with your own.',
    'Go through the sheets from left to right. A grey note explains each column. Leave the names of sheets and columns as they are.',
    'A code is your own short name for a layout, room, group, material or package. Write it exactly the same on every sheet, and keep it when you update the project.',
    'Prices are in euros without VAT, unless the project says prices_with_vat. Put | between the items of a list. Buyers see things in the order of your rows.',
    'Columns that end in _et, _en, _de or _ru hold the same text in different languages. One language is enough, and you can add a column for another.',
    "Keep pictures (JPEG, PNG, WebP, HEIC or SVG) in this file's folder, and write their paths like swatches/oak.jpg. Pack the folder as a .zip and upload it in the office. As long as the pictures stay the same, later uploads need only this file.",
    'An upload changes nothing until you publish it. You first see every problem with its cell, or a preview of what will change.',
  ],
  required: 'Required.',
  measure: 'Leave it empty for the usual quantity from the quantities sheet. 0 is a quantity.',
  sheets: {
    company: 'Your company. These settings apply to all of its projects.',
    project: "The project's name, deadline and way of pricing.",
    layouts: 'Floor plans. Many apartments can share one.',
    apartments: 'Every apartment, with its layout and buyers.',
    rooms: "Each layout's rooms.",
    groups: 'The things to decide, such as the floor or the walls.',
    quantities: 'Which groups each room has, and how much of each.',
    materials: 'Your price list.',
    options: 'Which materials each group offers.',
    packages: 'Ready sets of choices for buyers to start from.',
    rules: 'Optional: choices that limit other choices.',
    roombook:
      "Optional: each apartment's own measures, in a column for each measure that a group names.",
    stages: 'Optional: groups that are built together.',
    deadlines: "Optional: a building's own deadline for a stage.",
    layers: "Optional: a studio's own overlays for a room's image.",
    symbols: 'Optional: your own symbols beside the plans.',
    help: 'Optional: your own help videos, for all of your projects.',
  },
  notes: {
    company: {
      id: "The company's code. Never change it.",
      name: "The company's name.",
      web: "The company's website.",
      designer_url: 'The page of your site where the designer begins. If empty, the website.',
      imprint_url: 'The page with your company’s legal details. Buyers’ pages and mail link to it.',
      privacy_url: 'The page with your privacy policy. Buyers’ pages and mail link to it.',
      email: 'Where buyers can write to you.',
      vat: 'VAT in percent, such as 24.',
      primary_color: 'The colour of buttons and selections, like #2f5d50.',
      secondary_color: 'A quiet second colour.',
      locales: 'The languages on offer, the main one first: et|en|de|ru.',
      origins: 'The sites that show the designer. It stops working on a site that you remove.',
      german_origins: 'Sites that offer German although they do not end in .de, .at or .ch.',
      newsletter: 'Yes to offer a newsletter when buyers register.',
      public_prices: "No to show materials' net prices and sellers to staff alone.",
      logo: 'The path of your logo.',
      favicon: "The path of the icon for the browser's tab.",
      terms:
        'Your terms of use: text, or the path of an .md file. If empty, a template is shown, which your counsel should review.',
      funding_logo: "The path of a funding programme's logo, for the foot of the help page.",
    },
    project: {
      id: "The project's code. A new code makes a new project; the same code updates it.",
      name: "The project's name.",
      url: "The project's web page.",
      address: 'The street address.',
      vat: "Only if it differs from the company's rate.",
      included_package:
        "The package that the apartment's price covers. Buyers then pay only the difference.",
      credits: 'Yes if a cheaper choice than the included one lowers the total.',
      deadline: 'The last day for confirming, like 31.05.2035.',
      timezone: 'Where that day ends, like Europe/Tallinn.',
      pdf_footer: 'Text at the foot of the PDF.',
      order_note: 'A note on tax and payment. Buyers read it before they confirm, and in the PDF.',
      show_plans_in_pdf: 'No to leave the plans out of the PDF.',
      show_symbols: 'No to hide the symbols beside the plans.',
      show_plan_colors: "No to hide the plans' colour legend.",
      show_quote: 'Yes to let buyers ask for a quote.',
      listed:
        "Yes or no: whether the server's front page lists the project. If empty, it does so only on a server with no other company.",
      prices_with_vat: 'Yes if all prices, allowances and fees in this workbook already hold VAT.',
      change_fee: 'Euros for changing a confirmed order.',
      sales_email: "The project's own address, if it is not the company's.",
    },
    layouts: {
      layout: 'Your code for the floor plan.',
      name: 'The name that buyers see, in at least one language.',
      plan: "The path of the floor plan's picture, or a page of a PDF: plans.pdf#page=3.",
      kitchen_plan: 'The path of the kitchen plan.',
      electrical_plan: 'The path of the electrical plan.',
      wardrobe_plans: 'The paths of the wardrobe plans, parted by |.',
    },
    apartments: {
      building: 'The building, as your site calls it.',
      apartment: "The apartment's number.",
      layouts: "Its layout's code, or several if the buyer may choose: 3A|3B.",
      status: 'Available, reserved or sold.',
      buyers: 'E-mail addresses of those who may confirm, parted by |.',
      url: "The apartment's own web page.",
      deadline: "Only if it differs from the project's deadline.",
      floor: 'The storey that it is on.',
      buyer_names: "The buyers' names, parted by |.",
      phones: "The buyers' phone numbers, parted by |.",
    },
    rooms: {
      layout: 'A code from the layouts sheet.',
      room: 'Your code for the room.',
      name: 'The name that buyers see, in at least one language.',
      type: 'Picks the plan and symbols: apartment, kitchen, electric, kitchen-living, bedroom or washing-room.',
      numbers: "The room's numbers on the plan.",
      scene:
        'The room in which choices are shown: kitchen-living, kitchen-compact, bedroom, bathroom, shower-room, wc or hallway.',
      image: "A studio's picture in place of the scene. See the layers sheet.",
    },
    groups: {
      group: 'Your code for the group.',
      name: 'The name that buyers see, in at least one language.',
      description: 'A description for buyers.',
      applies_to_all: 'Yes if one choice holds for the whole apartment.',
      hidden: 'Yes if it is charged for but never chosen.',
      surface:
        'Where it shows: floor, wall, skirting, door, wardrobe, fronts, worktop, splashback, handles, taps, floor-tile, wall-tile, accent-tile, vanity.',
      heading: 'Groups with the same heading are shown under it, such as Kitchen.',
      optional:
        'Yes if buyers may go without it. It starts as "none" unless an option lists the package.',
      max_count: 'How many pieces buyers may take in a room. If empty, 1.',
      credit_percent:
        "The percentage of a saving that buyers get back. If empty, the project's credits decide.",
      allowance:
        'Materials up to this unit_price are included. With 0, buyers pay for the material in full.',
      marks: 'Yes if buyers put a pin on the plan for each piece.',
      stage: 'A code from the stages sheet.',
      measure: "The column of the roombook sheet that has each apartment's own quantity.",
    },
    quantities: {
      layout: 'A code from the layouts sheet.',
      room: 'A code from the rooms sheet.',
      group: 'A code from the groups sheet.',
      quantity: "How much the room takes, in the materials' unit.",
    },
    materials: {
      material: 'Your code for the material.',
      name: 'The name that buyers see, in at least one language.',
      unit: 'Such as m², m, pcs or set.',
      unit_price:
        'Euros per unit, without VAT unless the project has prices_with_vat. Write 0 if it is free.',
      install_price: 'Fitting, in euros per unit. VAT as in unit_price.',
      category: 'Its heading in the catalogue.',
      description: 'A description for buyers.',
      finishing: 'Such as oiled or matt.',
      manufacturer: 'Who makes it.',
      product_code: "The supplier's code, for the order list.",
      product_type: 'The kind of product.',
      seller: 'Whom you order it from.',
      url: "The product's web page.",
      sample_available: 'Yes if buyers can see a sample.',
      color: 'Like #c9a573. A colour is enough to show it in a room.',
      swatch: 'The path of a photo of the surface, taken straight on.',
      swatch_width_m: 'How many metres of the surface the photo is wide.',
      swatch_rotation: 'Degrees to turn the pattern clockwise.',
      pattern: 'straight, staggered or herringbone. The swatch or the colour is then one piece.',
      piece_length_m: 'The long side of one plank or tile, in metres.',
      piece_width_m: "Its short side. If empty, it follows from the swatch's shape.",
      grout_color: 'Like #bdbab4. Leave it empty for planks.',
      grout_width_mm: 'The joint in millimetres. If empty, 3 with grout and 2 without.',
      gloss: 'From 0 for matt to 1 for glossy. For metal: 1 is chrome, 0.5 brushed, 0.2 matt.',
      on_request: 'Yes to show "Price on request". Leave unit_price empty then.',
      photos: 'The paths of photos of a product, such as a tap, parted by |. They are shown whole.',
      replaced_by: 'The material that succeeds it.',
      cost_price: 'What a fitted unit costs you. Only admins see it, in the margins.',
      waste_percent: 'How many percent more you buy, for offcuts. Purchase lists add it.',
      pack_size: 'How many units one pack holds. Purchase lists round up to whole packs.',
    },
    options: {
      group: 'A code from the groups sheet.',
      material: 'A code from the materials sheet.',
      packages: 'The packages that start with this option, parted by |.',
      additional_price: 'Euros, added once per room and piece. VAT as in unit_price.',
    },
    packages: {
      package: 'Your code for the package. Not digits alone.',
      name: 'The name that buyers see, in at least one language.',
      default: 'Yes on exactly one row: the package that opens first.',
      description: 'A description for buyers.',
      image: 'The path of a picture of the package.',
    },
    rules: {
      if_group: 'If in this group…',
      if_material: '…this material is chosen,',
      then_group: '…then this group…',
      then_materials: '…offers only these materials, parted by |.',
    },
    roombook: {
      building: 'A building from the apartments sheet.',
      apartment: 'An apartment of that building.',
      room: 'A code from the rooms sheet.',
      layout:
        "Only for a row that holds in one planning variant. It replaces the room's other row there.",
    },
    stages: {
      stage: 'Your code for the stage. List the stages in building order.',
      name: 'Its name, in at least one language.',
      deadline: 'The last day for confirming its groups.',
    },
    deadlines: {
      stage: 'A code from the stages sheet.',
      deadline: "It replaces the stage's own.",
      building: 'A building from the apartments sheet.',
      apartment: 'Only if it holds for one apartment, and not for the whole building.',
    },
    layers: {
      layout: 'A code from the layouts sheet.',
      room: 'A code from the rooms sheet.',
      group: 'A code from the groups sheet.',
      material: 'A code from the materials sheet.',
      image: 'The path of the overlay, transparent where nothing changes.',
      layer: 'A whole number. Higher ones lie on top.',
    },
    symbols: {
      set: 'kitchen-living, bedrooms, washing-rooms, kitchen, electric, colors, floor-finishes or markings.',
      name: 'What the symbol means.',
      icon: 'The path of its picture.',
      color: 'Or a colour in place of a picture.',
    },
    help: {
      topic: 'onboarding, editing, saving, sharing or plan.',
      device: 'desktop or mobile.',
      video: 'The path of an MP4 file with H.264.',
      poster: 'The path of the picture shown before it plays.',
      captions: 'The path of a WebVTT file. Its captions are also the steps beside the video.',
    },
  },
});
