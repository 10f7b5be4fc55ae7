export const PAPER_PATHS = {
  purchaseList: '/api/office/projects/:project/purchases',
  purchaseFile: '/api/office/projects/:project/purchases-link',
  markPurchasesSent: '/api/office/projects/:project/sent-purchases',
  sentPurchaseFile: '/api/office/projects/:project/sent-purchases/:id/link',
  forgetSentPurchases: '/api/office/projects/:project/sent-purchases/:id',
  printRoomCards: '/api/office/projects/:project/room-cards',
  roomCardsProgress: '/api/office/projects/:project/room-cards/:id',
  invoiceRows: '/api/office/projects/:project/invoice-rows',
  markInvoiceRows: '/api/office/projects/:project/invoice-rows',
  invoiceFile: '/api/office/projects/:project/invoice-rows-link',
  insights: '/api/office/projects/:project/insights',
} as const;
