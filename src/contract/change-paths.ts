export const CHANGE_PATHS = {
  drawUpChange: '/api/office/apartments/:id/changes',
} as const;
