import type { Command } from 'commander';

export const COMMANDS: Record<string, () => Promise<Command>> = {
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
