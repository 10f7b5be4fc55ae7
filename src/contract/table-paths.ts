export const TABLE_PATHS = {
  readTable: '/api/office/drafts/:id/table-readings',
  takeTable: '/api/office/drafts/:id/tables',
} as const;

export const MAX_TABLE_BYTES = 50 * 1024 * 1024;
