import { Argument, Command } from 'commander';
import { STOCK_SCENES, type StockScene } from '../format/stock';
import { readPasses } from '../pack/passes';
import { writeStock } from '../pack/write-stock';

await new Command('pack-stock')
  .description('Packs the denoised passes of a render as a stock room.')
  .addArgument(new Argument('<room>').choices(STOCK_SCENES))
  .argument('<passes>', 'the folder that holds passes.json')
  .argument('[bare]', 'the same of the room without its fitting')
  .action(async (room: StockScene, folder: string, bareFolder?: string) => {
    const bare = bareFolder === undefined ? undefined : await readPasses(bareFolder);
    console.log(await writeStock(room, { fitted: await readPasses(folder), bare }));
  })
  .parseAsync();
