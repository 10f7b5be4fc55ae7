export const OFFICE_CHANGE_PATHS = {
  apartmentChanges: '/api/office/apartments/:id/changes',
  drawUpChange: '/api/office/apartments/:id/changes',
  previewChange: '/api/office/apartments/:id/changes/preview',
  changeableOrder: '/api/office/apartments/:id/changeable',
  withdrawChange: '/api/office/changes/:id/withdraw',
  substitutions: '/api/office/projects/:project/substitutions',
  substitute: '/api/office/projects/:project/substitutions',
} as const;
