import { useEffect, useState } from 'react';
import type { MaterialView } from '../../src/contract/start';
import type { PictureColors } from '../../src/designer/design/option-filter';

const SIDE = 8;

/** The colours of the materials that have only a picture, once their thumbnails have come. */
export function usePictureColors(materials: MaterialView[]): PictureColors {
  const [colors, setColors] = useState<PictureColors>(new Map());
  const wanted = JSON.stringify(
    materials.flatMap(({ code, color, swatch }) =>
      swatch && !color ? [[code, swatch.phone]] : [],
    ),
  );
  useEffect(() => {
    let isCurrent = true;
    const looks = (JSON.parse(wanted) as [string, string][]).map(
      async ([code, address]) => [code, await middleColor(address)] as const,
    );
    void Promise.allSettled(looks).then((all) => {
      const found = all.flatMap((look) => (look.status === 'fulfilled' ? [look.value] : []));
      if (isCurrent && found.length > 0) setColors(new Map(found));
    });
    return () => void (isCurrent = false);
  }, [wanted]);
  return colors;
}

/** Only the middle, since a product's photo has a plain ground around it. */
async function middleColor(src: string): Promise<string> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
  await image.decode();
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
  context?.drawImage(image, -SIDE / 2, -SIDE / 2, SIDE * 2, SIDE * 2);
  const pixels = context?.getImageData(0, 0, SIDE, SIDE).data ?? [];
  const channels = [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let at = channel; at < pixels.length; at += 4) sum += pixels[at] ?? 0;
    return Math.round(sum / SIDE ** 2)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}
