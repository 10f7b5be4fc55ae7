import { Command } from 'commander';
import { firstOf } from '../domain/by-code';
import type { Locale } from '../domain/language';
import { keepHeapSmall } from '../server/base/heap';
import { readSettings } from '../server/base/settings';
import { gatherList } from '../server/reports/order-list/gather-list';
import { writeList } from '../server/reports/order-list/write-list';
import { formatOf, languageOption, projectCommand, projectNamed, writeOut } from './options';
import { withStorage } from './with-storage';

export function ordersCommand(): Command {
  return projectCommand('orders')
    .description("write a project's order list: quantities, schedule and extras to invoice")
    .requiredOption('--out <file>', 'an .xlsx, or a .csv for the schedule alone')
    .addOption(languageOption())
    .action(writeOrders);
}

async function writeOrders(options: {
  company: string;
  project: string;
  out: string;
  lang?: Locale;
}): Promise<void> {
  const { project, out } = options;
  const format = formatOf(out);
  keepHeapSmall();

  await withStorage(readSettings(process.env), async ({ db }) => {
    const catalogue = await projectNamed(db, options.company, project);
    const list = await gatherList(db, catalogue);
    const bytes = await writeList({
      list,
      format,
      locale: options.lang ?? firstOf(catalogue.company.locales),
    });
    await writeOut(out, bytes);
    const ordered = list.entries.filter(({ order }) => order);
    const partly = ordered.filter(({ extras }) => extras.some(({ revision }) => !revision)).length;
    const counts = [
      `confirmed: ${ordered.length - partly}`,
      ...(partly > 0 ? [`partly confirmed: ${partly}`] : []),
      `provisional: ${list.entries.length - ordered.length}`,
    ];
    console.log(`Wrote ${out}. Apartments ${counts.join(', ')}.`);
  });
}
