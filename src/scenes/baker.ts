import sharp, { type WebpOptions } from 'sharp';
import type { OpenScene } from './bake/open-scene';
import { paintBase, paintOverlay, type Finish, type Painting } from './bake/paint';
import { perScreen, type PerScreen, type Renditions } from './screens';

export { openScene } from './bake/open-scene';
export type { Finish, OpenScene, Renditions };

/** Dark wood grain smears below about 90, which a phone's small pixels partly hide. */
const WEBP: PerScreen<WebpOptions> = {
  phone: { quality: 87, alphaQuality: 70, smartSubsample: true },
  desktop: { quality: 92, smartSubsample: true },
};

/** The room's fixed objects. It is whole only under one overlay for every surface, in order. */
export async function bakeBase(scene: OpenScene): Promise<Renditions> {
  return encode(await paintBase(scene));
}

/** One surface in a finish, or in its default colour, at the same size as the base. */
export async function bakeOverlay(
  scene: OpenScene,
  surface: string,
  finish?: Finish,
): Promise<Renditions> {
  return encode(await paintOverlay(scene, surface, finish));
}

export function encode(paintings: PerScreen<Painting>): Promise<Renditions> {
  return perScreen((screen) => {
    const { rgb, alpha, width, height } = paintings[screen];
    const picture = sharp(rgb, { raw: { width, height, channels: 3 } });
    if (alpha) picture.joinChannel(Buffer.from(alpha), { raw: { width, height, channels: 1 } });
    return picture.webp(WEBP[screen]).toBuffer();
  });
}
