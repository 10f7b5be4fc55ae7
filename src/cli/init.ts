import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import { LOCALES, type Locale } from '../domain/language';
import { writeStarter } from '../workbook/write-starter';
import { Refusal } from './refusal';

export function initCommand(): Command {
  return new Command('init')
    .description('write a starter workbook that explains itself')
    .argument('<folder>', 'where to write it; made if it is not there')
    .addOption(
      new Option('--lang <language>', 'the language of its guide').choices(LOCALES).default('en'),
    )
    .action(init);
}

async function init(folder: string, { lang }: { lang: Locale }): Promise<void> {
  const { xlsx, beside } = await writeStarter(lang);
  const files = [[xlsx.name, xlsx.bytes] as const, ...beside].map(([name, bytes]) => ({
    path: join(folder, name),
    bytes,
  }));
  const present = files.find(({ path }) => existsSync(path));
  if (present) throw new Refusal(`${present.path} is already there. Nothing was written.`);

  try {
    for (const { path, bytes } of files) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, bytes, { flag: 'wx' });
    }
  } catch (cause) {
    throw new Refusal(`Cannot write to ${folder}: ${(cause as Error).message}`, { cause });
  }
  const workbook = join(folder, xlsx.name);
  console.log(`Wrote ${workbook}. Its first sheet says how to fill it in. Then run:`);
  console.log(`  home-designer check "${workbook}"\n  home-designer import "${workbook}"`);
}
