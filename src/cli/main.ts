#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { COMMANDS } from './commands';
import { Refusal } from './refusal';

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
