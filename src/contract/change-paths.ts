export const CHANGE_PATHS = {
  waitingChanges: '/api/changes',
  acceptChange: '/api/changes/:id/accept',
  declineChange: '/api/changes/:id/decline',
} as const;
