import { parentPort, workerData } from 'node:worker_threads';
import type { PdfResult, PdfTask } from './draw-pdf';
import type { Pixels } from './find-drawing';

const DECODERS = {
  pdf: async (task: PdfTask): Promise<PdfResult> => (await import('./draw-pdf')).drawPdf(task),

  /** A file may hold several pictures. `pixels` tells which was measured against the limit. */
  async heic(task: { bytes: Uint8Array; pixels: number }): Promise<Pixels | undefined> {
    const { default: decode } = await import('heic-decode');
    try {
      const all = await decode.all({ buffer: task.bytes });
      const image = (all as ((typeof all)[number] & Omit<Pixels, 'data'>)[]).find(
        ({ width, height }) => width * height === task.pixels,
      );
      const decoded = await image?.decode();
      return decoded && { ...decoded, data: new Uint8Array(decoded.data.buffer) };
    } catch {
      return undefined;
    }
  },
};

export type Decoders = typeof DECODERS;

const { kind, task } = workerData as { kind: keyof Decoders; task: never };
parentPort?.postMessage(await DECODERS[kind](task));
