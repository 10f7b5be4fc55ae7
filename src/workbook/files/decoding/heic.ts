import { cause } from '../../causes/cause';
import { LIMITS, requirePixels } from '../../limits';
import { quoted, Unreadable } from '../../problem';
import { decodeInThread } from './in-thread';

/** No screen or room needs more of a photo. */
const LONGEST_SIDE = 4096;
const LARGEST_SEGMENT = 65_533;
const [APP1, APP2] = [0xe1, 0xe2];
/** Names the primaries of Display P3 by their number, where others bring a profile. */
const P3_BY_NUMBER = 'colrnclx\0\x0c';

/** The brands that a file begins with. AVIF has the same container, and none of these. */
export function isHeic(bytes: Uint8Array): boolean {
  return /^....ftyp(....){0,8}he(i[cx]|v[cx])/s.test(
    Buffer.from(bytes.subarray(0, 48)).toString('latin1'),
  );
}

/** A JPEG that says of its colours and its turn what the HEIC did. The decoder drops both. */
export async function heicAsJpeg(path: string, bytes: Uint8Array): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const damaged = (): never => {
    throw new Unreadable(cause('damaged-picture', { path: quoted(path) }));
  };
  // A phone's photo is made of more tiles than the library allows by default.
  const header = await sharp(bytes, { limitInputPixels: false, unlimited: true })
    .metadata()
    .catch(damaged);
  requirePixels(path, header, LIMITS.heicPixels);
  const task = { bytes, pixels: header.width * header.height };
  const { data, width, height } = (await decodeInThread(path, 'heic', task)) ?? damaged();
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4' })
    .toBuffer();

  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const hasBox = (name: string): boolean => boxIn(file, 'meta').includes(name, 0, 'latin1');
  const tagged = (): Promise<Buffer> => sharp(jpeg).resize(1).withIccProfile('p3').toBuffer();
  const { icc } =
    !header.icc && hasBox(P3_BY_NUMBER) ? await sharp(await tagged()).metadata() : header;
  // The decoder has followed these two boxes, which the EXIF tag then only repeats.
  const exif = hasBox('irot') || hasBox('imir') ? undefined : header.exif;
  const tiff = exif?.subarray(exif.toString('latin1').search(/II\*|MM\0\*/));
  return Buffer.concat([
    jpeg.subarray(0, 2),
    segment(APP1, 'Exif\0\0', tiff),
    segment(APP2, 'ICC_PROFILE\0\x01\x01', icc),
    jpeg.subarray(2),
  ]);
}

/** A box begins with its size and then its name. */
function boxIn(file: Buffer, name: string): Buffer {
  const start = Math.max(0, file.indexOf(name) - 4);
  return file.subarray(start, start + file.readUInt32BE(start));
}

function segment(marker: number, label: string, content?: Buffer): Buffer {
  const size = label.length + (content?.length ?? Infinity);
  if (!content || size > LARGEST_SEGMENT) return Buffer.alloc(0);
  const head = Buffer.from([0xff, marker, (size + 2) >> 8, (size + 2) & 0xff]);
  return Buffer.concat([head, Buffer.from(label, 'latin1'), content]);
}
