import { Command } from 'commander';
import { purchaseCsv, purchaseTables } from '../documents/orders/purchases';
import { firstOf } from '../domain/by-code';
import type { Locale } from '../domain/language';
import { keepHeapSmall } from '../server/base/heap';
import { readSettings } from '../server/base/settings';
import { todayIn } from '../server/catalogue/apartments';
import { writeTables } from '../server/reports/order-list/write-list';
import { gatherPurchases } from '../server/reports/purchases/gather-purchases';
import { markSent } from '../server/reports/purchases/sent-lists';
import {
  formatOf,
  languageOption,
  projectCommand,
  projectNamed,
  repeated,
  requireAmong,
  writeOut,
} from './options';
import { withStorage } from './with-storage';

const OPERATOR = 'home-designer purchases';

interface Options {
  company: string;
  project: string;
  stage?: string[];
  building?: string[];
  seller?: string[];
  out: string;
  lang?: Locale;
  markSent?: boolean;
}

export function purchasesCommand(): Command {
  return projectCommand('purchases')
    .description('write what to buy, with waste and in whole packs')
    .option('--stage <stage>', 'only this stage; may be repeated', repeated)
    .option('--building <building>', 'only this building; may be repeated', repeated)
    .option('--seller <seller>', 'only this seller; may be repeated', repeated)
    .requiredOption('--out <file>', 'an .xlsx or a .csv')
    .addOption(languageOption())
    .option('--mark-sent', 'keep the list, so that the next shows what is more and what is less')
    .action(writePurchases);
}

async function writePurchases(options: Options): Promise<void> {
  const { stage: stages = [], building: buildings = [], seller: sellers = [], out } = options;
  const format = formatOf(out);
  keepHeapSmall();
  await withStorage(readSettings(process.env), async ({ db }) => {
    const catalogue = await projectNamed(db, options.company, options.project);
    const { company, project, apartments, materials } = catalogue;
    const stageCodes = catalogue.stages?.map(({ code }) => code) ?? [];
    const buildingNames = apartments.map(({ building }) => building);
    for (const stage of stages) requireAmong('stage', stage, stageCodes);
    for (const building of buildings) requireAmong('building', building, buildingNames);

    const list = await gatherPurchases(db, catalogue, { stages, buildings, sellers });
    const known = [...list.sellers, ...materials.flatMap(({ seller }) => seller ?? [])];
    for (const seller of sellers) requireAmong('seller', seller, known);
    const locale = options.lang ?? firstOf(company.locales);
    const paper = { ...list, catalogue, locale, madeOn: todayIn(catalogue) };
    const isCsv = format === 'csv';
    await writeOut(out, isCsv ? purchaseCsv(paper) : await writeTables(purchaseTables(paper)));

    const { rows } = list;
    const provisional = rows.filter((row) => row.provisional !== '0').length;
    console.log(`Wrote ${out}. Materials: ${rows.length}, partly provisional: ${provisional}.`);
    if (rows.some(({ sent }) => sent !== null)) {
      const changed = rows.filter(({ change }) => change !== '0').length;
      console.log(`More or less than was sent: ${changed}.`);
    }
    if (list.incomplete.length > 0) {
      console.log(
        `The open stages of ${list.incomplete.join(', ')} are missing, since their agreed layout has left the workbook.`,
      );
    }
    if (!options.markSent) return;
    await markSent(db, project.id, list, OPERATOR);
    console.log('The list is marked as sent.');
  });
}
