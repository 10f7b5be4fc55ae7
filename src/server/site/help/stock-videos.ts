import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { FileId, HelpVideo } from '../../../domain/catalogue/catalogue';
import { DEVICES, HELP_TOPICS, type Device, type HelpTopic } from '../../../domain/catalogue/help';
import { LOCALES, type Locale } from '../../../domain/language';
import { fileIdOf } from '../../../workbook/files/source-files';
import { packagePath } from '../../base/package-files';

export interface StockVideos {
  videos: HelpVideo[];
  files: Map<FileId, Buffer>;
}

export const STOCK_FOLDER = packagePath('src/server/site/help/stock');

export function stockPath(
  { topic, device }: { topic: HelpTopic; device: Device },
  ending: 'mp4' | 'webp' | `${Locale}.vtt`,
): string {
  return `${STOCK_FOLDER}/${topic}-${device}.${ending}`;
}

/** The videos that ship with the product, named by their content as a company's own are. */
export async function readStockVideos(): Promise<StockVideos> {
  const { videos, files }: StockVideos = { videos: [], files: new Map() };
  async function add(path: string): Promise<FileId> {
    const bytes = await readFile(path);
    const id = fileIdOf(bytes);
    files.set(id, bytes);
    return id;
  }

  for (const place of HELP_TOPICS.flatMap((topic) =>
    DEVICES.map((device) => ({ topic, device })),
  )) {
    const captions: HelpVideo['captions'] = {};
    for (const locale of LOCALES) {
      const path = stockPath(place, `${locale}.vtt`);
      // A language without captions gets the English ones.
      if (existsSync(path)) captions[locale] = await add(path);
    }
    const video = await add(stockPath(place, 'mp4'));
    videos.push({ ...place, video, poster: await add(stockPath(place, 'webp')), captions });
  }
  return { videos, files };
}
