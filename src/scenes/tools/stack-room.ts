import sharp from 'sharp';
import { bakeBase, bakeOverlay, type Finish, type OpenScene } from '../baker';

/** A room in one finish for each surface, as a PNG, and what its layers weigh on a phone. */
export async function stackRoom(
  scene: OpenScene,
  finishOf: (surface: string) => Promise<Finish | undefined>,
): Promise<{ png: Buffer; phoneBytes: number }> {
  const base = await bakeBase(scene);
  const overlays = [];
  for (const { name } of scene.surfaces) {
    overlays.push(await bakeOverlay(scene, name, await finishOf(name)));
  }
  const layers = overlays.map(({ desktop }) => ({ input: desktop }));
  return {
    png: await sharp(base.desktop).composite(layers).png().toBuffer(),
    phoneBytes: [base, ...overlays].reduce((sum, { phone }) => sum + phone.length, 0),
  };
}
