import type { Locale, Text } from '../language';
import type { Decimal } from '../money';
import type { Device, HelpTopic } from './help';

/**
 * Everything that one workbook says, checked. Things refer to each other by their workbook
 * codes, and every list is in display order. What is optional is left out when it is empty or
 * "no", so that a workbook without it gives the very catalogue that an earlier release stored.
 */
export interface Catalogue {
  company: Company;
  project: Project;
  layouts: Layout[];
  apartments: Apartment[];
  groups: Group[];
  materials: Material[];
  packages: Package[];
  rules: Rule[];
  scenes: Scene[];
  symbols: PlanSymbol[];
  /** In building order. */
  stages?: Stage[];
  deadlines?: StageDeadline[];
}

/** A source file, named by its content: the first 32 hex digits of its SHA-256. */
export type FileId = string;

export type FileByLanguage = Partial<Record<Locale, FileId>>;

/** `#rrggbb` in lower case. */
export type Color = string;

/** `YYYY-MM-DD` */
export type CalendarDate = string;

/** A workbook takes no later date, so nor does anything that is written to one. */
export const LAST_YEAR = 2999;

export interface Company {
  code: string;
  name: string;
  web: string;
  /** Where the designer begins on the company's own site. */
  designerUrl?: string;
  imprintUrl?: string;
  privacyUrl?: string;
  email: string;
  vat: Decimal;
  primaryColor: Color;
  secondaryColor: Color;
  locales: Locale[];
  /** As browsers send them, such as `https://example.com`. Includes `germanOrigins`. */
  origins: string[];
  germanOrigins: string[];
  newsletter: boolean;
  /** Whether anyone may see materials' net prices and sellers, or staff alone. */
  publicPrices: boolean;
  logo?: FileId;
  favicon?: FileId;
  /** Its own terms of use, in Markdown. Without any, the default ones are shown. */
  terms?: Text;
  fundingLogo?: FileByLanguage;
  /** Each stands in for the stock video of its topic and device. */
  helpVideos?: HelpVideo[];
}

export interface HelpVideo {
  topic: HelpTopic;
  device: Device;
  video: FileId;
  poster?: FileId;
  captions: FileByLanguage;
}

export interface Project {
  code: string;
  name: string;
  url?: string;
  address?: string;
  /** Overrides the company's. */
  vat?: Decimal;
  /** The package that is part of the apartment's price. */
  includedPackage?: string;
  /** Whether an option cheaper than the included one lowers the total. */
  credits: boolean;
  deadline?: CalendarDate;
  timezone: string;
  pdfFooter: Text;
  /** On tax and payment, shown before a buyer confirms and in the PDF. */
  orderNote?: Text;
  showPlansInPdf: boolean;
  showSymbols: boolean;
  showPlanColors: boolean;
  showQuote: boolean;
  /** Whether the server's front page lists it. Unsaid, only a one-company server does. */
  listed?: boolean;
  /** Its prices, allowances and fees hold VAT already, and none is added. */
  pricesWithVat?: boolean;
  /** For changing what has been agreed. */
  changeFee?: Decimal;
  /** Overrides the company's address. */
  salesEmail?: string;
}

export interface Layout {
  code: string;
  name: Text;
  plan?: FileId;
  kitchenPlan?: FileId;
  electricalPlan?: FileId;
  wardrobePlans: FileId[];
  rooms: Room[];
  slots: Slot[];
}

export const ROOM_TYPES = [
  'apartment',
  'kitchen',
  'electric',
  'kitchen-living',
  'bedroom',
  'washing-room',
] as const;

export type RoomType = (typeof ROOM_TYPES)[number];

export interface Room {
  code: string;
  name: Text;
  type?: RoomType;
  /** The room's numbers on the plan. */
  numbers: string[];
  scene?: string;
  /** A studio's base picture, used instead of the scene. */
  image?: FileId;
  layers: Layer[];
}

/** A studio's overlay for one option in one room. Higher layers are drawn later. */
export interface Layer {
  group: string;
  material: string;
  image: FileId;
  layer: number;
}

/** A group in a room. */
export interface Slot {
  room: string;
  group: string;
  quantity: Decimal;
}

export const APARTMENT_STATUSES = ['available', 'reserved', 'sold'] as const;

export type ApartmentStatus = (typeof APARTMENT_STATUSES)[number];

export interface Apartment {
  building: string;
  number: string;
  /** Its planning variants; at least one. */
  layouts: string[];
  status: ApartmentStatus;
  /** E-mail addresses in lower case. */
  buyers: string[];
  url?: string;
  deadline?: CalendarDate;
  floor?: string;
  buyerNames?: string[];
  phones?: string[];
  /** Its rows of the room book. */
  roomBook?: RoomMeasures[];
}

export interface RoomMeasures {
  room: string;
  /** In this planning variant it replaces the room's row without a layout. */
  layout?: string;
  /** By the names that groups give as their `measure`. */
  measures: Record<string, Decimal>;
}

/** Groups that are built together, and so share a deadline. */
export interface Stage {
  code: string;
  name: Text;
  deadline?: CalendarDate;
}

/** A building's own deadline for a stage, or one apartment's. */
export interface StageDeadline {
  stage: string;
  deadline: CalendarDate;
  building: string;
  apartment?: string;
}

export interface Group {
  code: string;
  name: Text;
  description: Text;
  appliesToAll: boolean;
  hidden: boolean;
  /** The scene surface that shows this group's choice. */
  surface?: string;
  /** Groups with the same heading are shown under it. */
  heading?: Text;
  /** Whether its count may be 0. */
  optional?: boolean;
  /** Unsaid, 1. */
  maxCount?: number;
  /** Unsaid, 100 if the project has `credits`, and 0 if not. */
  creditPercent?: Decimal;
  /** Takes the place of the included option's `unitPrice` in what is taken off. */
  allowance?: Decimal;
  /** Whether the buyer puts a pin on the plan for each piece. */
  marks?: boolean;
  stage?: string;
  /** The room book's column that gives an apartment's own quantity. */
  measure?: string;
  /** At least one. */
  options: Option[];
}

export interface Option {
  material: string;
  packages: string[];
  additionalPrice: Decimal;
}

export interface Material {
  code: string;
  name: Text;
  /** `m²`, `m`, `pcs` or `set` for the units that we translate; otherwise as written. */
  unit: string;
  /** `0` when it is `onRequest`, which is then no price to show. */
  unitPrice: Decimal;
  installPrice: Decimal;
  category: Text;
  description: Text;
  finishing: Text;
  manufacturer?: string;
  productCode?: string;
  productType?: string;
  seller?: string;
  url?: string;
  sampleAvailable: boolean;
  color?: Color;
  swatch?: FileId;
  /** Present when the swatch is a shop's photo, with a margin. */
  swatchCutout?: Cutout;
  /** How many metres of the real material the swatch's width shows. */
  swatchWidth?: number;
  /** Degrees clockwise that the pattern is turned when laid. */
  swatchRotation?: number;
  /** Present when the swatch, or else the colour, stands for one plank or tile. */
  laying?: Laying;
  /** From 0 for matt to 1 for the scene's full reflections. */
  gloss?: number;
  onRequest?: boolean;
  /** Of the product, to be shown whole and never tiled. */
  photos?: FileId[];
  /** The material that is offered in its place. */
  replacedBy?: string;
  /** What one unit costs the company. For admins only. */
  costPrice?: Decimal;
  wastePercent?: Decimal;
  /** In the material's unit. */
  packSize?: Decimal;
}

export const PATTERNS = ['straight', 'staggered', 'herringbone'] as const;

export type Pattern = (typeof PATTERNS)[number];

export interface Laying {
  pattern: Pattern;
  /** Of one piece, in metres. */
  length: number;
  /** Unsaid, it follows from the swatch's shape. */
  width?: number;
  groutColor?: Color;
  /** In millimetres. */
  groutWidth?: number;
}

/** Where the product is in a photo that shows it on a plain ground. */
export interface Cutout {
  /** In shares of the upright photo's width and height. */
  box: { left: number; top: number; width: number; height: number };
  /** Present for a thing such as a door or a tap, which cannot be laid side by side. */
  thing?: { color: Color; /** Absent if transparent. */ ground?: Color };
}

export interface Package {
  code: string;
  name: Text;
  description: Text;
  /** True for exactly one package. */
  isDefault: boolean;
  image?: FileId;
}

export interface Rule {
  ifGroup: string;
  ifMaterial: string;
  thenGroup: string;
  thenMaterials: string[];
}

/** A scene that some room uses, whether a stock room or the workbook's own folder. */
export interface Scene {
  code: string;
  /** In drawing order. */
  surfaces: string[];
  /** For a surface, the one whose finish it takes when it has none of its own. */
  follows?: Record<string, string>;
  /** The same room without the fitting that one of its surfaces stands for. */
  bare?: { fitting: string; surfaces: string[] };
  /** The scene folder's files by name. */
  files: Record<string, FileId>;
}

/** The five sets of plan symbols, then the three legends under a plan. */
export const SYMBOL_SETS = [
  'kitchen-living',
  'bedrooms',
  'washing-rooms',
  'kitchen',
  'electric',
  'colors',
  'floor-finishes',
  'markings',
] as const;

export type SymbolSet = (typeof SYMBOL_SETS)[number];

/** Has an icon or a colour. */
export interface PlanSymbol {
  set: SymbolSet;
  name: Text;
  icon?: FileId;
  color?: Color;
}

/** Words that routes use where a package's code would stand. */
export const RESERVED_PACKAGE_CODES: readonly string[] = [
  'auth',
  'custom',
  'dashboard',
  'debug',
  'deleted-account',
  'email',
  'info',
  'kataloog',
  'kataloog-kliendile',
  'office',
  'profile',
  'redirect',
  'reset-password',
  'send-verification',
  'summary',
  'terms-and-conditions',
];

/** Words that routes use where a room's code would stand. */
export const RESERVED_ROOM_CODES: readonly string[] = ['summary'];
