import { Command } from 'commander';
import { firstOf } from '../domain/by-code';
import { apartmentLabel } from '../domain/catalogue/apartment-label';
import { buildPriceList } from '../domain/catalogue/build-price-list';
import type { Apartment, Catalogue, Layout } from '../domain/catalogue/catalogue';
import { measuredLayout } from '../domain/catalogue/measured-layout';
import { defaultPackage, startDesign } from '../domain/design/choose';
import { quote } from '../domain/design/quote';
import { loadWorkbook } from './load-workbook';
import { applyStep, requireCode, type Step } from './quote-choices';
import { quoteTable } from './quote-table';
import { Refusal } from './refusal';

interface QuoteOptions {
  layout?: string;
  building?: string;
  apartment?: string;
  package?: string;
  json?: boolean;
}

export function quoteCommand(): Command {
  // One list for both options, since their order matters.
  const steps: Step[] = [];
  return new Command('quote')
    .description('price a design straight from a workbook')
    .argument('<workbook>', 'an .xlsx file, a folder of CSV files, or a .zip of either')
    .option('--layout <code>', "the layout to price (default: the apartment's first)")
    .option('--building <name>', "the apartment's building")
    .option('--apartment <number>', 'the apartment to price, from its own measures')
    .option('--package <code>', 'the package to start from (default: the default package)')
    .option('--choose <room/group=material>', 'an option to choose', (written) =>
      steps.push({ sets: 'material', written }),
    )
    .option('--count <room/group=number>', 'how many to have; 0 drops it', (written) =>
      steps.push({ sets: 'count', written }),
    )
    .option('--json', 'print the lines and the total as JSON, in cents')
    .addHelpText('after', '\nRepeat --choose and --count for more. They apply in the order given.')
    .action(async (path: string, options: QuoteOptions) => {
      const { catalogue } = await loadWorkbook(path);
      const apartment = apartmentNamed(catalogue, options);
      const layout = measuredLayout(
        catalogue,
        layoutNamed(catalogue, options, apartment),
        apartment,
      );
      const start =
        options.package === undefined
          ? defaultPackage(catalogue.packages)
          : requireCode('package', options.package, catalogue.packages);

      const priceList = buildPriceList(catalogue, layout);
      const design = steps.reduce(
        (before, step) => applyStep(layout, priceList, before, step),
        startDesign(priceList, start.code),
      );
      const priced = quote(priceList, design);
      console.log(
        options.json
          ? JSON.stringify(priced)
          : quoteTable({ catalogue, apartment, layout, start }, priced),
      );
    });
}

function apartmentNamed(
  { apartments }: Catalogue,
  { building, apartment }: QuoteOptions,
): Apartment | undefined {
  if (building === undefined && apartment === undefined) return undefined;
  const buildings = [...new Set(apartments.map((one) => one.building))].map((code) => ({ code }));
  const named = building ?? (buildings.length === 1 ? firstOf(buildings).code : undefined);
  if (named === undefined || apartment === undefined)
    throw new Refusal('Name an apartment with both --building and --apartment.');
  const { code } = requireCode('building', named, buildings);
  const inBuilding = apartments.filter((one) => one.building === code);
  return requireCode(
    'apartment',
    apartment,
    inBuilding.map((one) => ({ ...one, code: one.number })),
  );
}

function layoutNamed({ layouts }: Catalogue, options: QuoteOptions, apartment?: Apartment): Layout {
  const code = options.layout ?? apartment?.layouts[0];
  if (code === undefined) throw new Refusal('Name a --layout, or a --building and an --apartment.');
  const layout = requireCode('layout', code, layouts);
  if (!apartment || apartment.layouts.includes(layout.code)) return layout;
  const its = apartment.layouts.join(', ');
  throw new Refusal(
    `Apartment ${apartmentLabel(apartment)} has no layout "${code}". Its layouts are: ${its}.`,
  );
}
