import { z } from 'zod';
import { data, type Endpoint } from './endpoint';
import { byId, downloadLink, id, idParameter, inProject, nothing, textParameter } from './values';
import { version } from './versions';
import { MAX_WORKBOOK_BYTES } from './workbook-paths';
import { decisions, graveKind, preview, problems } from './workbook-preview';

const refused = z.object({
  status: z.literal('refused'),
  problems: problems.describe('The first 1,000'),
  problem_count: z.int(),
  warnings: problems,
});

export const readyUpload = z.object({
  status: z.literal('ready'),
  id,
  file_name: z.string(),
  draft_id: id.optional().describe('If it was made from a draft'),
  expires_at: z.string().describe('An ISO instant'),
  warnings: problems,
  preview,
});

export const WORKBOOK_ENDPOINTS = {
  uploadWorkbook: {
    method: 'POST',
    summary: 'Reads an .xlsx or a .zip, and gives its problems or a preview. Buyers see no change',
    access: 'admin',
    upload: { field: 'file', maxFiles: 1, maxBytes: MAX_WORKBOOK_BYTES },
    body: z.object({}),
    reply: data(z.discriminatedUnion('status', [refused, readyUpload])),
    errors: ['too-large', 'workbook-missing'],
  },
  previewWorkbook: {
    method: 'GET',
    summary: 'The preview again, against the project as it is now',
    access: 'admin',
    params: byId,
    reply: data(readyUpload),
    errors: ['upload-expired'],
  },
  decideUpload: {
    method: 'POST',
    summary:
      "Replaces the answers to an upload's conflicts, and its renames. Gives the new preview",
    access: 'admin',
    params: byId,
    body: decisions,
    reply: data(readyUpload),
    errors: ['upload-expired'],
  },
  publishWorkbook: {
    method: 'POST',
    summary: 'Imports the upload, all or nothing. A repeat does nothing and gets the same answer',
    access: 'admin',
    params: byId,
    body: z.object({
      digest: textParameter.describe('Of the preview that the admin saw'),
      accept: z
        .array(graveKind)
        .optional()
        .describe("A yes to these kinds of the preview's `grave`"),
    }),
    reply: data(z.object({ project_id: id })),
    errors: [
      'upload-expired',
      'preview-outdated',
      'origin-taken',
      'needs-answers',
      'brings-problems',
    ],
  },
  bakingProgress: {
    method: 'GET',
    summary: "How far a published upload's new pictures are. Ask until done + failed = total",
    access: 'admin',
    params: byId,
    reply: data(z.object({ total: z.int(), done: z.int(), failed: z.int() })),
    errors: ['upload-expired'],
  },
  starterWorkbook: {
    method: 'POST',
    summary: "A link to a starter workbook in the request's language, with the company filled in",
    access: 'admin',
    reply: downloadLink,
    errors: [],
  },
  projectWorkbook: {
    method: 'POST',
    summary: 'A link to the project as an .xlsx, or as a .zip if it has files of its own',
    access: 'admin',
    params: inProject,
    query: z.object({ version: idParameter.optional().describe('An earlier one, by its number') }),
    reply: downloadLink,
    errors: ['content-not-found'],
  },
  listVersions: {
    method: 'GET',
    summary: "The project's versions, the newest first",
    access: 'admin',
    params: inProject,
    reply: data(z.array(version)),
    errors: ['content-not-found'],
  },
  previewVersion: {
    method: 'POST',
    summary: 'Makes an upload of an earlier version. Publishing that brings the version back',
    access: 'admin',
    params: inProject.extend({ number: idParameter }),
    reply: data(readyUpload),
    errors: ['content-not-found'],
  },
  archiveProject: {
    method: 'POST',
    summary: 'Takes a project out of the lists, or puts it back. Its orders and links stay',
    access: 'admin',
    params: inProject,
    body: z.object({ is_archived: z.boolean() }),
    reply: nothing,
    errors: ['content-not-found'],
  },
  removeProject: {
    method: 'DELETE',
    summary: 'Deletes a project that has no order, with its versions and saved packages',
    access: 'admin',
    params: inProject,
    reply: nothing,
    errors: ['content-not-found', 'project-has-orders'],
  },
} as const satisfies Record<string, Endpoint>;
