import { UV_RANGE_METRES } from './manifest';

/** A homography, row by row, from a place in the picture to the u and v of one flat face. */
export type Face = readonly number[];

/** Writes the u and v, in metres, that a face has at a place in the picture. */
export function placeOnFace(face: Face, x: number, y: number, uv: Float64Array): void {
  const depth = (face[6] ?? 0) * x + (face[7] ?? 0) * y + (face[8] ?? 0);
  uv[0] = ((face[0] ?? 0) * x + (face[1] ?? 0) * y + (face[2] ?? 0)) / depth;
  uv[1] = ((face[3] ?? 0) * x + (face[4] ?? 0) * y + (face[5] ?? 0)) / depth;
}

/** The UV map that a map of faces stands for, as its 16-bit picture would hold it. */
export function uvOfFaces(map: Uint8Array, faces: Face[], width: number): Uint16Array {
  const coded = new Uint16Array(map.length * 3);
  const uv = new Float64Array(2);
  for (let pixel = 0; pixel < map.length; pixel++) {
    const level = map[pixel] ?? 0;
    const face = level > 0 && faces[level - 1];
    if (!face) continue;
    const x = pixel % width;
    placeOnFace(face, x + 0.5, (pixel - x) / width + 0.5, uv);
    coded[pixel * 3] = ((uv[0] ?? 0) / UV_RANGE_METRES) * 0xffff + 0.5;
    coded[pixel * 3 + 1] = ((uv[1] ?? 0) / UV_RANGE_METRES) * 0xffff + 0.5;
  }
  return coded;
}
