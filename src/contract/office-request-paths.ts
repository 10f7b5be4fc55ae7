export const OFFICE_REQUEST_PATHS = {
  projectRequests: '/api/office/projects/:project/requests',
  unansweredRequests: '/api/office/projects/:project/requests/unanswered',
  officeRequest: '/api/office/requests/:id',
  answerRequest: '/api/office/requests/:id/messages',
  previewOffer: '/api/office/requests/:id/offers/preview',
  makeOffer: '/api/office/requests/:id/offers',
  withdrawOffer: '/api/office/requests/:id/withdraw',
} as const;
