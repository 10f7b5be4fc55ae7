import { z } from 'zod';
import { EDITED_SHEETS, RAISED_PRICES, type Edit } from '../domain/catalogue/edits';
import { MAX_PICTURE_BYTES } from './draft-paths';
import { data, type Endpoint } from './endpoint';
import { byId, id, idParameter, nothing, textParameter } from './values';
import { readyUpload } from './workbook-endpoints';
import { columnType } from './workbook-preview';

const sheet = z.enum(EDITED_SHEETS);
const index = z.int().min(0);
const cells = z.record(z.string(), z.string());
const counter = z.int().describe('As the last reply gave it, so that no edit hits the wrong row');

const edit: z.ZodType<Edit> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('set'), sheet, row: index, cells }),
  z.object({ kind: z.literal('add'), sheet, cells }),
  z.object({ kind: z.literal('remove'), sheet, rows: z.array(index) }),
  z.object({ kind: z.literal('move'), sheet, row: index, to: index }),
  z.object({
    kind: z.literal('raise'),
    seller: z.string().optional(),
    percent: z.string().regex(/^(-\d\d?|\d{1,3})(\.\d{1,4})?$/),
    columns: z.array(z.enum(RAISED_PRICES)),
  }),
  z.object({ kind: z.literal('place'), layout: z.string(), room: z.string(), group: z.string() }),
  z.object({ kind: z.literal('suggest-rooms') }),
]);

const draftColumn = z.object({
  name: z.string(),
  type: columnType,
  fallback: z.string().optional().describe('What an empty cell means'),
  target: z.string().optional().describe('The sheet whose codes it holds'),
});

const draftRow = z.object({
  index,
  cells: cells.describe('The filled ones, in their plainest form'),
  refused: cells.optional().describe('What was typed and makes no sense'),
  pictures: z.record(z.string(), z.array(z.string())).optional().describe('Addresses, by column'),
  changed: z
    .array(z.string())
    .optional()
    .describe('The columns that differ from what is published'),
  is_new: z.literal(true).optional(),
});

const draftProblem = z.object({
  sheet: z.string(),
  row: index.optional(),
  column: z.string().optional(),
  message: z.string(),
});

export const draft = z.object({
  id,
  counter: z.int(),
  project_id: id.nullable().describe('Null until the project is first published'),
  sheets: z
    .partialRecord(
      sheet,
      z.object({ columns: z.array(draftColumn), length: z.int(), rows: z.array(draftRow) }),
    )
    .describe('After an edit, only the sheets and rows that it touched'),
  scenes: z.array(z.string()).describe('What a room may be pictured as'),
  problems: z.array(draftProblem).describe('The first 500'),
  problem_count: z.int(),
  warnings: z.array(draftProblem),
  change_count: z.int(),
  can_undo: z.boolean(),
  is_behind: z.boolean().describe('Others have published changes that clash with it'),
  buyer_url: z.string().describe('Shows the draft as a buyer would see it. It needs no login'),
});

export type DraftReply = z.infer<typeof draft>;
export type DraftColumn = z.infer<typeof draftColumn>;
export type DraftRow = z.infer<typeof draftRow>;
export type DraftProblem = z.infer<typeof draftProblem>;

const keptPicture = z.object({ file: z.string() });
const unreadable = z.object({ problem: z.string() });
const ofPdfPage = {
  access: 'admin',
  params: z.object({ pdf: z.uuid(), page: idParameter.describe('From 1') }),
  query: z.object({ name: textParameter.describe("The file's, for messages") }),
  errors: ['upload-expired'],
} as const satisfies Partial<Endpoint>;

export const DRAFT_ENDPOINTS = {
  listDrafts: {
    method: 'GET',
    summary: "The caller's new projects that have not been published yet",
    access: 'admin',
    reply: data(z.array(z.object({ id, name: z.string() }))),
    errors: [],
  },
  openDraft: {
    method: 'POST',
    summary: "The caller's draft, begun if need be, with what others have published meanwhile",
    access: 'admin',
    body: z.object({
      id: id.optional().describe("A draft's"),
      project_id: id.optional(),
      name: textParameter
        .trim()
        .min(1)
        .max(200)
        .optional()
        .describe('Begins a new project, with the choices, layouts and stages of `project_id`'),
    }),
    reply: data(draft),
    errors: ['content-not-found', 'draft-gone', 'too-many-drafts'],
  },
  editDraft: {
    method: 'POST',
    summary: 'Applies edits in order, all or none, and checks the draft. Buyers see no change',
    access: 'admin',
    params: byId,
    isLarge: true,
    body: z.object({
      counter,
      request_id: textParameter
        .optional()
        .describe('A repeat of the last call, whose answer was lost, only gets the draft'),
      edits: z.array(edit),
      step: textParameter
        .optional()
        .describe('Calls in a row with the same one are undone together'),
    }),
    reply: data(draft),
    errors: ['draft-gone', 'changed-meanwhile'],
  },
  undoDraft: {
    method: 'POST',
    summary: 'Takes back the last step',
    access: 'admin',
    params: byId,
    body: z.object({ counter }),
    reply: data(draft),
    errors: ['draft-gone', 'changed-meanwhile'],
  },
  discardDraft: {
    method: 'DELETE',
    summary: 'Drops a draft with all its edits',
    access: 'admin',
    params: byId,
    reply: nothing,
    errors: [],
  },
  reviewDraft: {
    method: 'POST',
    summary: 'Makes an upload of the draft, to be previewed and published like a workbook',
    access: 'admin',
    params: byId,
    reply: data(readyUpload),
    errors: ['draft-gone', 'brings-problems'],
  },
  uploadDraftPicture: {
    method: 'POST',
    summary:
      "Checks and keeps a picture. Gives the id that a draft's cell can name it by, or a PDF's pages",
    access: 'admin',
    upload: { field: 'file', maxFiles: 1, maxBytes: MAX_PICTURE_BYTES },
    body: z.object({}),
    reply: data(
      z.union([keptPicture, z.object({ pdf: z.string(), page_count: z.int() }), unreadable]),
    ),
    errors: ['too-large', 'file-type'],
  },
  showPdfPage: {
    method: 'GET',
    summary:
      'A thumbnail and the text of a page of a PDF that was uploaded in the last three hours',
    ...ofPdfPage,
    reply: data(
      z.union([
        z.object({ thumbnail: z.string().describe('A data URL'), text: z.string() }),
        unreadable,
      ]),
    ),
  },
  keepPdfPage: {
    method: 'POST',
    summary: 'Makes a picture of such a page, without its margins',
    ...ofPdfPage,
    reply: data(z.union([keptPicture, unreadable])),
  },
} as const satisfies Record<string, Endpoint>;
