#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { SettingsError } from '../server/base/settings';
import { ImportConflict } from '../server/publishing/store-company';
import { adoptFilesCommand } from './adopt-files';
import { backupCommand } from './backup';
import { checkCommand } from './check';
import { closeOutCommand } from './close-out';
import { demoCommand } from './demo';
import { importCommand } from './import';
import { initCommand } from './init';
import { ordersCommand } from './orders';
import { quoteCommand } from './quote';
import { Refusal } from './refusal';
import { restoreCommand } from './restore';
import { serveCommand } from './serve';
import { staffCommand } from './staff';

const program = new Command('home-designer')
  .description(description)
  .version(version)
  .addCommand(initCommand())
  .addCommand(checkCommand())
  .addCommand(quoteCommand())
  .addCommand(importCommand())
  .addCommand(serveCommand())
  .addCommand(staffCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(adoptFilesCommand())
  .addCommand(ordersCommand())
  .addCommand(closeOutCommand())
  .addCommand(demoCommand());

try {
  await program.parseAsync();
} catch (error) {
  const isExpected = [Refusal, SettingsError, ImportConflict].some((kind) => error instanceof kind);
  console.error(isExpected ? (error as Error).message : error);
  process.exitCode = 1;
}
