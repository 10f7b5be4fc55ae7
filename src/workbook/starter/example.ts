import type { Company, FileId } from '../../domain/catalogue/catalogue';
import type { Text } from '../../domain/language';
import { say, wordings, type Wording } from '../../messages/wording';
import { LANGUAGES, type Language } from '../language';
import type { SheetValues } from '../writing/text-rows';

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
});

export function exampleCompany(language: Language): Company {
  const origins = ['https://developer.example'];
  return {
    code: 'example',
    name: say(NAMES.company, language),
    web: 'https://developer.example',
    email: 'info@developer.example',
    vat: language === 'de' ? '19' : '24',
    primaryColor: '#2f5d50',
    secondaryColor: '#e9e2d6',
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
  language: Language,
  oak: FileId,
  takenCodes: string[],
): SheetValues {
  const offered = LANGUAGES.filter((candidate) => locales.includes(candidate));
  const text = (name: Wording): Text =>
    Object.fromEntries((offered[0] ? offered : [language]).map((one) => [one, say(name, one)]));
  const perArea = { unit: 'm²', install_price: '12' };

  return {
    project: [
      {
        id: unusedCode(takenCodes),
        name: say(NAMES.project, language),
        included_package: 'standard',
        credits: false,
        timezone: language === 'de' ? 'Europe/Berlin' : 'Europe/Tallinn',
      },
    ],
    layouts: [{ layout: '2A', name: text(NAMES.twoRooms) }],
    apartments: [
      {
        building: 'A',
        apartment: '1',
        layouts: ['2A'],
        status: 'sold',
        buyers: ['buyer@example.com'],
      },
      { building: 'A', apartment: '2', layouts: ['2A'], status: 'available' },
    ],
    rooms: [
      {
        layout: '2A',
        room: 'living',
        name: text(NAMES.kitchenAndLivingRoom),
        type: 'kitchen-living',
        scene: 'kitchen-living',
      },
      {
        layout: '2A',
        room: 'bedroom',
        name: text(NAMES.bedroom),
        type: 'bedroom',
        scene: 'bedroom',
      },
    ],
    groups: [
      {
        group: 'floor',
        name: text(NAMES.floor),
        applies_to_all: true,
        surface: 'floor',
      },
      { group: 'walls', name: text(NAMES.walls), surface: 'wall' },
      { group: 'underlay', name: text(NAMES.underlay), hidden: true },
    ],
    quantities: [
      { layout: '2A', room: 'living', group: 'floor', quantity: '24.6' },
      { layout: '2A', room: 'living', group: 'underlay', quantity: '24.6' },
      { layout: '2A', room: 'living', group: 'walls', quantity: '48' },
      { layout: '2A', room: 'bedroom', group: 'floor', quantity: '12.4' },
      { layout: '2A', room: 'bedroom', group: 'underlay', quantity: '12.4' },
      { layout: '2A', room: 'bedroom', group: 'walls', quantity: '34' },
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
        swatch: oak,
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
    ],
    options: [
      { group: 'floor', material: 'FL-01', packages: ['standard'] },
      { group: 'floor', material: 'FL-02', packages: ['natural'] },
      { group: 'walls', material: 'PA-01', packages: ['standard'] },
      { group: 'walls', material: 'PA-02', packages: ['natural'], additional_price: '45' },
      { group: 'underlay', material: 'UN-01' },
      { group: 'underlay', material: 'UN-02' },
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
    ],
  };
}
