import { z } from 'zod';

export const MANIFEST_FILE = 'scene.json';
export const SCENE_VERSION = 1;

/** The light and gloss pictures are exposed two stops down, so white stands for this much. */
export const LIGHT_RANGE = 4;

/** What the UV map's largest 16-bit value stands for. */
export const UV_RANGE_METRES = 16;

/** The subfolder that holds the same room without its fitting. */
export const BARE_FOLDER = 'bare/';

/** Each has a grey level of its own in the map, and black stands for none. */
export const MOST_FACES = 255;

const SMALLEST_SIDE = 64;
const LARGEST_SIDE = 4096;
const MOST_SURFACES = 16;

const sideRule = `must be a whole number of pixels from ${SMALLEST_SIDE} to ${LARGEST_SIDE}`;
const side = z.int(sideRule).min(SMALLEST_SIDE, sideRule).max(LARGEST_SIDE, sideRule);

// No separators, so that a manifest cannot name a file outside its folder.
const fileNameRule = 'must name a file in the same folder, in letters, digits, ".", "-" and "_"';
const fileName = z.string(fileNameRule).regex(/^\w[\w.-]{0,99}$/, fileNameRule);

const nameRule = 'must be lower-case letters, digits, "-" and "_"';
const colorRule = 'must be a colour such as #d6d1c8';

const surfaceName = z.string(nameRule).regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, nameRule);
const flag = z.boolean('must be true or false').optional();

const surfaceSchema = z.object({
  name: surfaceName,
  mask: fileName,
  /** The u and v, in metres, at which a swatch's bottom left corner is laid. */
  origin: z.tuple([z.number(), z.number()], 'must be two numbers').default([0, 0]),
  defaultColor: z.string(colorRule).regex(/^#[0-9a-f]{6}$/i, colorRule),
  metal: flag,
  /** The surface whose finish it takes when it has none of its own. */
  follows: surfaceName.optional(),
  /** So thin that its neighbours close over it when it is left out. */
  removable: flag,
});

const mappingRule = 'must be nine numbers';

const fieldsSchema = z.object({
  version: z.literal(SCENE_VERSION, `must be ${SCENE_VERSION}`),
  width: side,
  height: side,
  base: fileName,
  light: fileName,
  gloss: fileName.optional(),
  uv: z.union(
    [
      fileName,
      z.object({
        map: fileName,
        faces: z.array(z.array(z.number(mappingRule)).length(9, mappingRule)).max(MOST_FACES),
      }),
    ],
    'must name a file, or hold a map and its faces',
  ),
  /** The surface without which the room is shown as in `BARE_FOLDER`. */
  fitting: surfaceName.optional(),
  /** In drawing order. */
  surfaces: z
    .array(surfaceSchema, 'must be a list')
    .min(1, 'must hold at least one surface')
    .max(MOST_SURFACES, `may hold at most ${MOST_SURFACES} surfaces`)
    .refine(
      (surfaces) => new Set(surfaces.map(({ name }) => name)).size === surfaces.length,
      'must not use a name twice',
    ),
});

export const manifestSchema = fieldsSchema.superRefine(({ fitting, surfaces }, context) => {
  const expectSurface = (name: string | undefined, path: (string | number)[]): void => {
    if (name === undefined || surfaces.some((surface) => surface.name === name)) return;
    context.addIssue({ code: 'custom', path, message: 'must name one of the surfaces' });
  };
  expectSurface(fitting, ['fitting']);
  surfaces.forEach(({ follows }, at) => expectSurface(follows, ['surfaces', at, 'follows']));
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestSurface = Manifest['surfaces'][number];

export type ParsedManifest = { ok: true; manifest: Manifest } | { ok: false; problems: string[] };

export function parseManifest(bytes: Uint8Array): ParsedManifest {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return { ok: false, problems: [`${MANIFEST_FILE} is not valid JSON.`] };
  }

  // A later version may differ in any field, so the other complaints would only mislead.
  const newer = z.object({ version: z.int().gt(SCENE_VERSION) }).safeParse(json);
  if (newer.success) {
    const problem = `${MANIFEST_FILE} has version ${newer.data.version}, but this Home Designer reads only version ${SCENE_VERSION}. Update Home Designer.`;
    return { ok: false, problems: [problem] };
  }

  const parsed = manifestSchema.safeParse(json);
  if (parsed.success) return { ok: true, manifest: parsed.data };
  const problems = parsed.error.issues.map(({ path, message }) =>
    path.length === 0
      ? `${MANIFEST_FILE} must hold a JSON object.`
      : `${MANIFEST_FILE}: ${z.core.toDotPath(path)} ${message}.`,
  );
  return { ok: false, problems };
}

/** Every picture that the manifest names, once each. */
export function pictureFiles({ base, light, gloss, uv, surfaces }: Manifest): string[] {
  const names = [
    base,
    light,
    gloss,
    typeof uv === 'string' ? uv : uv.map,
    ...surfaces.map(({ mask }) => mask),
  ];
  return [...new Set(names)].filter((name) => name !== undefined);
}
