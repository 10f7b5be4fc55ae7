export const CLOSING_PATHS = {
  previewCloseOut: '/api/office/projects/:project/close-out/preview',
  closeOut: '/api/office/projects/:project/close-out',
  previewResale: '/api/office/apartments/:id/resale',
  resell: '/api/office/apartments/:id/resale',
} as const;
