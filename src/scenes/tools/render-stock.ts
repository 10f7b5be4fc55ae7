import { Argument, Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { STOCK_SCENES, type StockScene } from '../format/stock';
import { readPasses, type Passes } from '../pack/passes';
import { FITTINGS, writeStock } from '../pack/write-stock';

interface Quality {
  width?: string;
  samples?: string;
}

const SCRIPTS = fileURLToPath(new URL('../blender', import.meta.url));

const program = new Command('scenes:render')
  .description('Renders, denoises and packs stock rooms again. See docs/scenes.md for the tools.')
  .addArgument(new Argument('[rooms...]', 'all if none is named').choices(STOCK_SCENES))
  .option('--width <pixels>', 'a smaller picture for a quick look')
  .option('--samples <count>', 'fewer samples for a quick look')
  .action(async (rooms: StockScene[], quality: Quality) => {
    for (const room of rooms.length > 0 ? rooms : STOCK_SCENES) await renderRoom(room, quality);
  });

await program.parseAsync();

async function renderRoom(room: StockScene, { width, samples }: Quality): Promise<void> {
  const passes = await mkdtemp(join(tmpdir(), `home-designer-${room}-`));
  function render(view: 'fitted' | 'bare'): Promise<Passes> {
    const folder = join(passes, view);
    run('blender', [
      ...['-b', '--factory-startup', '--python-exit-code', '1', '-P', join(SCRIPTS, 'render.py')],
      ...['--', room, folder],
      ...(view === 'bare' ? ['--bare'] : []),
      ...(width ? ['--width', width] : []),
      ...(samples ? ['--samples', samples] : []),
    ]);
    run('python3', [join(SCRIPTS, 'denoise.py'), folder]);
    return readPasses(folder);
  }
  const fitted = await render('fitted');
  const bare = FITTINGS[room] ? await render('bare') : undefined;
  console.log(await writeStock(room, { fitted, bare }));
  // Only after success: a render takes minutes, and the later steps can be repeated on it.
  await rm(passes, { recursive: true });
}

function run(command: string, args: string[]): void {
  const { error, status } = spawnSync(command, args, { stdio: 'inherit' });
  if (error) program.error(`Could not start ${command}: ${error.message}. See docs/scenes.md.`);
  if (status !== 0) program.error(`This failed: ${command} ${args.join(' ')}`);
}
