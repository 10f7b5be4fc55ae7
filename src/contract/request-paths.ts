export const REQUEST_PATHS = {
  requests: '/api/requests',
  ask: '/api/requests',
  writeInRequest: '/api/requests/:id/messages',
  withdrawRequest: '/api/requests/:id/withdraw',
  acceptOffer: '/api/requests/:id/accept',
  declineOffer: '/api/requests/:id/decline',
  requestFile: '/api/requests/:id/files/:fileId',
} as const;
