import { Command } from 'commander';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openScene } from '../baker';
import { checkScene } from '../format/check-scene';
import { LOOKS, sampleFinish } from './sample-finishes';
import { stackRoom } from './stack-room';

const program = new Command('preview')
  .description('Checks a scene folder and bakes four very different looks of it.')
  .argument('<scene>', 'the folder that holds scene.json')
  .argument('<out>', 'the folder for the pictures')
  .action(preview);

await program.parseAsync();

async function preview(folder: string, out: string): Promise<void> {
  const read = (name: string): Promise<Uint8Array> => readFile(join(folder, name));
  const check = await checkScene((name) => read(name).catch(() => undefined));
  if (!check.ok) return program.error(check.problems.join('\n'));

  const scene = await openScene(read);
  await mkdir(out, { recursive: true });
  for (const look of LOOKS) {
    const { png, phoneBytes } = await stackRoom(scene, (surface) => sampleFinish(surface, look));
    const file = join(out, `${look}.png`);
    await writeFile(file, png);
    console.log(`${file} (${Math.round(phoneBytes / 1000)} kB on a phone)`);
  }
}
