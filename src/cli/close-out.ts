import { Command } from 'commander';
import type { Closing } from '../contract/closing-endpoints';
import { formatCents } from '../domain/money';
import { readSettings } from '../server/base/settings';
import type { Storage } from '../server/base/storage';
import { createCatalogues } from '../server/catalogue/catalogues';
import { lookAtStorage } from '../server/installation/open-storage';
import { checkedStage, closeOut, previewCloseOut } from '../server/ordering/close-out';
import { projectCommand, projectNamed, requireAmong } from './options';
import { withStorage } from './with-storage';

/** Who the revisions and the audit trail say that it was. */
const OPERATOR = { name: 'home-designer close-out' };

interface Options {
  company: string;
  project: string;
  stage?: string;
  building?: string;
  dryRun?: boolean;
}

export function closeOutCommand(): Command {
  return projectCommand('close-out')
    .description('agree the standard for the apartments whose deadlines have passed')
    .option('--stage <stage>', 'with the open stages before it; by default the last')
    .option('--building <building>', 'only this building')
    .option('--dry-run', 'say what would be closed, and change nothing')
    .action(run);
}

async function run(options: Options): Promise<void> {
  async function work({ db }: Storage): Promise<void> {
    const catalogue = await projectNamed(db, options.company, options.project);
    requireAmong('stage', options.stage, catalogue.stages?.map(({ code }) => code) ?? []);
    requireAmong(
      'building',
      options.building,
      catalogue.apartments.map(({ building }) => building),
    );
    const stage = checkedStage(catalogue, options.stage);
    const apartments = catalogue.apartments.filter(
      ({ building }) => building === (options.building ?? building),
    );

    let closings = await previewCloseOut(db, catalogue, apartments, stage);
    if (!options.dryRun) {
      const context = { db, catalogues: createCatalogues(db) };
      closings = await closeOut(context, catalogue, closings, { stage, actor: OPERATOR });
    }
    const having = (...outcomes: Closing['outcome'][]): Closing[] =>
      closings.filter(({ outcome }) => outcomes.includes(outcome));
    for (const closing of having('due', 'closed', 'unpriced', 'offer-conflict', 'changed'))
      console.log(describe(closing));
    console.log(
      `${options.dryRun ? 'To close out' : 'Closed out'}: ${having('due', 'closed').length}. Agreed already: ${having('agreed').length}. Not overdue: ${having('not-overdue').length}.`,
    );
    if (options.dryRun) console.log('This was a dry run: nothing was stored.');
  }
  await (options.dryRun ? lookAtStorage : withStorage)(readSettings(process.env), work);
}

function describe({ building, number, outcome, stages, amount_cents, has_draft }: Closing): string {
  const facts = [
    stages.map(({ code }) => code).join(', '),
    amount_cents !== 0 && formatCents(amount_cents),
    has_draft && 'has a draft',
    outcome === 'unpriced' && 'skipped, since its standard has no price',
    outcome === 'offer-conflict' &&
      'skipped, since its standard does not go with an accepted offer',
    outcome === 'changed' && 'skipped, since it changed meanwhile',
  ];
  return [`${building}/${number}`, ...facts].filter(Boolean).join('  ');
}
