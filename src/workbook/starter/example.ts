import type { Company } from '../../domain/catalogue/catalogue';
import type { Locale, Text } from '../../domain/language';
import { say, wordings, type Wording } from '../../messages/wording';
import { fileIdOf } from '../files/source-files';
import type { SheetValues } from '../writing/text-rows';
import type { examplePictures } from './pictures';

const NAMES = wordings('example', {
  company: 'Example Homes',
  project: 'Example House',
  twoRooms: 'Two rooms',
  kitchenAndLivingRoom: 'Kitchen and living room',
  bedroom: 'Bedroom',
  floor: 'Floor',
  walls: 'Walls',
  underlay: 'Underlay',
  lightLaminate: 'Light laminate',
  oakParquet: 'Oak parquet',
  warmWhite: 'Warm white',
  sageGreen: 'Sage green',
  foam: 'Foam',
  cork: 'Cork',
  standard: 'Standard',
  natural: 'Natural',
  withStudy: 'Two rooms with a study corner',
  kitchen: 'Kitchen',
  electrical: 'Electrical',
  finishes: 'Floors and walls',
  cabinets: 'Cabinets',
  tiles: 'Tiles',
  oven: 'Oven',
  dishwasher: 'Dishwasher',
  sockets: 'Extra sockets',
  heating: 'Floor heating',
  thermostat: 'Thermostat',
  extraWall: 'Extra wall',
  mattWhite: 'Matt white',
  whiteTile: 'White tile',
  greyTile: 'Grey tile',
  greenTile: 'Green glazed tile',
  mosaic: 'Mosaic of your own design',
  steel: 'Stainless steel',
  builtIn: 'Built in, 60 cm',
  doubleSocket: 'Double socket',
  heatingMat: 'Heating mat',
  plasterboard: 'Plasterboard',
});

export const STARTING_COLORS = { primaryColor: '#2f5d50', secondaryColor: '#e9e2d6' };

export function exampleCompany(language: Locale): Company {
  const origins = ['https://developer.example'];
  return {
    code: 'example',
    name: say(NAMES.company, language),
    web: 'https://developer.example',
    email: 'info@developer.example',
    vat: language === 'de' ? '19' : '24',
    ...STARTING_COLORS,
    locales: language === 'en' ? ['en'] : [language, 'en'],
    origins,
    germanOrigins: [],
    newsletter: false,
    publicPrices: true,
  };
}

/** Under a project's own id, publishing the example would replace that project. */
function unusedCode(taken: string[]): string {
  let code = 'example-house';
  for (let copy = 2; taken.includes(code); copy += 1) code = `example-house-${copy}`;
  return code;
}

/** An invented project, small enough to take in at a glance, that uses each idea once. */
export function exampleProject(
  { locales }: Company,
  language: Locale,
  pictures: ReturnType<typeof examplePictures>,
  takenCodes: string[],
): SheetValues {
  const text = (name: Wording): Text =>
    Object.fromEntries(locales.map((one) => [one, say(name, one)]));
  const perArea = { unit: 'm²', install_price: '12' };
  const perPiece = (unit_price: string): { unit: string; unit_price: string } => ({
    unit: 'pcs',
    unit_price,
  });
  const [kitchen, electrical] = [text(NAMES.kitchen), text(NAMES.electrical)];
  const nextYear = new Date().getUTCFullYear() + 1;
  const inBothLayouts = <Row>(rows: Row[]): (Row & { layout: string })[] =>
    ['2A', '2B'].flatMap((layout) => rows.map((row) => ({ layout, ...row })));

  return {
    project: [
      {
        id: unusedCode(takenCodes),
        name: say(NAMES.project, language),
        included_package: 'standard',
        credits: false,
        change_fee: '75',
        timezone: language === 'de' ? 'Europe/Berlin' : 'Europe/Tallinn',
      },
    ],
    stages: [
      { stage: 'electrical', name: electrical, deadline: `${nextYear}-03-31` },
      { stage: 'finishes', name: text(NAMES.finishes), deadline: `${nextYear}-06-30` },
      { stage: 'kitchen', name: kitchen, deadline: `${nextYear}-09-30` },
    ],
    layouts: [
      { layout: '2A', name: text(NAMES.twoRooms), electrical_plan: fileIdOf(pictures.plan) },
      { layout: '2B', name: text(NAMES.withStudy), electrical_plan: fileIdOf(pictures.walledPlan) },
    ],
    apartments: [
      {
        building: 'A',
        apartment: '1',
        layouts: ['2A', '2B'],
        status: 'sold',
        buyers: ['buyer@example.com'],
      },
      { building: 'A', apartment: '2', layouts: ['2A'], status: 'available' },
    ],
    rooms: inBothLayouts([
      {
        room: 'living',
        name: text(NAMES.kitchenAndLivingRoom),
        type: 'kitchen-living' as const,
        scene: 'kitchen-compact',
      },
      { room: 'bedroom', name: text(NAMES.bedroom), type: 'bedroom' as const, scene: 'bedroom' },
    ]),
    groups: [
      {
        group: 'floor',
        name: text(NAMES.floor),
        stage: 'finishes',
        applies_to_all: true,
        surface: 'floor',
        measure: 'floor_area',
      },
      {
        group: 'walls',
        name: text(NAMES.walls),
        stage: 'finishes',
        surface: 'wall',
        measure: 'wall_area',
      },
      { group: 'underlay', name: text(NAMES.underlay), hidden: true, measure: 'floor_area' },
      {
        group: 'cabinets',
        name: text(NAMES.cabinets),
        stage: 'kitchen',
        heading: kitchen,
        surface: 'fronts',
        optional: true,
        credit_percent: '60',
      },
      {
        group: 'tiles',
        name: text(NAMES.tiles),
        stage: 'kitchen',
        heading: kitchen,
        surface: 'splashback',
        allowance: '35',
      },
      {
        group: 'oven',
        name: text(NAMES.oven),
        stage: 'kitchen',
        heading: kitchen,
        optional: true,
        credit_percent: '60',
      },
      {
        group: 'dishwasher',
        name: text(NAMES.dishwasher),
        stage: 'kitchen',
        heading: kitchen,
        optional: true,
      },
      {
        group: 'sockets',
        name: text(NAMES.sockets),
        stage: 'electrical',
        heading: electrical,
        optional: true,
        max_count: 6,
        marks: true,
      },
      {
        group: 'heating',
        name: text(NAMES.heating),
        stage: 'electrical',
        heading: electrical,
        optional: true,
        measure: 'floor_area',
      },
      { group: 'thermostat', name: text(NAMES.thermostat), hidden: true, optional: true },
      {
        group: 'extra-wall',
        name: text(NAMES.extraWall),
        stage: 'electrical',
        hidden: true,
        allowance: '0',
      },
    ],
    quantities: [
      ...inBothLayouts([
        { room: 'living', group: 'floor', quantity: '24.6' },
        { room: 'living', group: 'underlay', quantity: '24.6' },
        { room: 'living', group: 'walls', quantity: '48' },
        { room: 'living', group: 'cabinets', quantity: '3.6' },
        { room: 'living', group: 'tiles', quantity: '1.8' },
        { room: 'living', group: 'oven', quantity: '1' },
        { room: 'living', group: 'dishwasher', quantity: '1' },
        { room: 'living', group: 'sockets', quantity: '1' },
        { room: 'bedroom', group: 'floor', quantity: '12.4' },
        { room: 'bedroom', group: 'underlay', quantity: '12.4' },
        { room: 'bedroom', group: 'walls', quantity: '34' },
        { room: 'bedroom', group: 'heating', quantity: '12.4' },
        { room: 'bedroom', group: 'thermostat', quantity: '1' },
      ]),
      { layout: '2B', room: 'living', group: 'extra-wall', quantity: '5.9' },
    ],
    materials: [
      {
        material: 'FL-01',
        name: text(NAMES.lightLaminate),
        ...perArea,
        unit_price: '19.9',
        color: '#d8c7a8',
      },
      {
        material: 'FL-02',
        name: text(NAMES.oakParquet),
        ...perArea,
        unit_price: '54.5',
        swatch: fileIdOf(pictures.oak),
        swatch_width_m: 1.2,
      },
      {
        material: 'PA-01',
        name: text(NAMES.warmWhite),
        ...perArea,
        unit_price: '2.4',
        color: '#f1ede4',
      },
      {
        material: 'PA-02',
        name: text(NAMES.sageGreen),
        ...perArea,
        unit_price: '3.9',
        color: '#b4bfab',
      },
      {
        material: 'UN-01',
        name: text(NAMES.foam),
        unit: 'm²',
        unit_price: '1.5',
      },
      { material: 'UN-02', name: text(NAMES.cork), unit: 'm²', unit_price: '4.8' },
      {
        material: 'KI-01',
        name: text(NAMES.mattWhite),
        unit: 'm',
        unit_price: '520',
        color: '#eeede9',
      },
      {
        material: 'TI-01',
        name: text(NAMES.whiteTile),
        ...perArea,
        unit_price: '19',
        color: '#f0efeb',
      },
      {
        material: 'TI-02',
        name: text(NAMES.greyTile),
        ...perArea,
        unit_price: '32',
        color: '#b9b8b4',
      },
      {
        material: 'TI-03',
        name: text(NAMES.greenTile),
        ...perArea,
        unit_price: '57',
        color: '#5f8f7c',
        ...{ pattern: 'herringbone', piece_length_m: 0.3, piece_width_m: 0.075 },
        grout_color: '#e9e6df',
      },
      {
        material: 'TI-04',
        name: text(NAMES.mosaic),
        unit: 'm²',
        on_request: true,
        color: '#7f9bb0',
      },
      {
        material: 'OV-01',
        name: text(NAMES.steel),
        ...perPiece('430'),
        photos: [fileIdOf(pictures.oven)],
      },
      { material: 'DW-01', name: text(NAMES.builtIn), ...perPiece('590') },
      { material: 'EL-01', name: text(NAMES.doubleSocket), ...perPiece('70') },
      { material: 'HE-01', name: text(NAMES.heatingMat), ...perArea, unit_price: '41' },
      { material: 'HE-02', name: text(NAMES.thermostat), ...perPiece('85') },
      { material: 'WA-01', name: text(NAMES.plasterboard), unit: 'm²', unit_price: '90' },
    ],
    options: [
      { group: 'floor', material: 'FL-01', packages: ['standard'] },
      { group: 'floor', material: 'FL-02', packages: ['natural'] },
      { group: 'walls', material: 'PA-01', packages: ['standard'] },
      { group: 'walls', material: 'PA-02', packages: ['natural'], additional_price: '45' },
      { group: 'underlay', material: 'UN-01' },
      { group: 'underlay', material: 'UN-02' },
      { group: 'cabinets', material: 'KI-01', packages: ['standard', 'natural'] },
      { group: 'tiles', material: 'TI-01', packages: ['standard'] },
      { group: 'tiles', material: 'TI-02' },
      { group: 'tiles', material: 'TI-03', packages: ['natural'] },
      { group: 'tiles', material: 'TI-04' },
      { group: 'oven', material: 'OV-01', packages: ['standard', 'natural'] },
      { group: 'dishwasher', material: 'DW-01' },
      { group: 'sockets', material: 'EL-01' },
      { group: 'heating', material: 'HE-01' },
      { group: 'thermostat', material: 'HE-02' },
      { group: 'extra-wall', material: 'WA-01' },
    ],
    packages: [
      { package: 'standard', name: text(NAMES.standard), default: true },
      { package: 'natural', name: text(NAMES.natural), default: false },
    ],
    rules: [
      {
        if_group: 'floor',
        if_material: 'FL-02',
        then_group: 'underlay',
        then_materials: ['UN-02'],
      },
      {
        if_group: 'heating',
        if_material: 'HE-01',
        then_group: 'thermostat',
        then_materials: ['HE-02'],
      },
    ],
    roombook: [
      { building: 'A', apartment: '1', room: 'living', floor_area: '25.1', wall_area: '48.7' },
      {
        building: 'A',
        apartment: '1',
        room: 'living',
        layout: '2B',
        floor_area: '24.8',
        wall_area: '60.5',
      },
      { building: 'A', apartment: '1', room: 'bedroom', floor_area: '12.6' },
      { building: 'A', apartment: '2', room: 'living', floor_area: '24.9' },
      { building: 'A', apartment: '2', room: 'bedroom', floor_area: '12.1' },
    ],
  };
}
