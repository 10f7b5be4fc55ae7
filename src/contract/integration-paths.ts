export const INTEGRATION_PATHS = {
  listWebhooks: '/api/office/webhooks',
  addWebhook: '/api/office/webhooks',
  removeWebhook: '/api/office/webhooks/:id',
  testWebhook: '/api/office/webhooks/:id/test',
  listDeliveries: '/api/office/webhook-deliveries',
  resendDelivery: '/api/office/webhook-deliveries/:id/resend',
  listApiKeys: '/api/office/api-keys',
  addApiKey: '/api/office/api-keys',
  revokeApiKey: '/api/office/api-keys/:id',
  listApartments: '/api/office/apartments',
  readApartment: '/api/office/apartments/:id',
  readOrder: '/api/office/orders/:id',
} as const;
