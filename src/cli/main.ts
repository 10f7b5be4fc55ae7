#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { Refusal } from './refusal';

const COMMANDS: Record<string, () => Promise<Command>> = {
  init: async () => (await import('./init')).initCommand(),
  check: async () => (await import('./check')).checkCommand(),
  quote: async () => (await import('./quote')).quoteCommand(),
  import: async () => (await import('./import')).importCommand(),
  fill: async () => (await import('./fill')).fillCommand(),
  serve: async () => (await import('./serve')).serveCommand(),
  staff: async () => (await import('./staff')).staffCommand(),
  backup: async () => (await import('./backup')).backupCommand(),
  restore: async () => (await import('./restore')).restoreCommand(),
  'adopt-files': async () => (await import('./adopt-files')).adoptFilesCommand(),
  orders: async () => (await import('./orders')).ordersCommand(),
  purchases: async () => (await import('./purchases')).purchasesCommand(),
  'close-out': async () => (await import('./close-out')).closeOutCommand(),
  demo: async () => (await import('./demo')).demoCommand(),
};

// Loading the server takes longer than most commands do, so only the help loads them all.
const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
const program = new Command('home-designer').description(description).version(version);
for (const load of named ? [named[1]] : Object.values(COMMANDS)) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  console.error((await isExpected(error)) ? (error as Error).message : error);
  process.exitCode = 1;
}

async function isExpected(error: unknown): Promise<boolean> {
  return (
    error instanceof Refusal ||
    error instanceof (await import('../server/base/settings')).SettingsError ||
    error instanceof (await import('../server/publishing/store-company')).ImportConflict
  );
}
