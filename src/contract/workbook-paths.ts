export const WORKBOOK_PATHS = {
  uploadWorkbook: '/api/office/workbook/uploads',
  previewWorkbook: '/api/office/workbook/uploads/:id',
  decideUpload: '/api/office/workbook/uploads/:id/decisions',
  publishWorkbook: '/api/office/workbook/uploads/:id/publish',
  bakingProgress: '/api/office/workbook/uploads/:id/progress',
  starterWorkbook: '/api/office/workbook/starter-link',
  projectWorkbook: '/api/office/projects/:project/workbook-link',
  listVersions: '/api/office/projects/:project/versions',
  previewVersion: '/api/office/projects/:project/versions/:number/preview',
  archiveProject: '/api/office/projects/:project/archive',
  removeProject: '/api/office/projects/:project',
} as const;

export const MAX_WORKBOOK_BYTES = 300 * 1024 * 1024;
