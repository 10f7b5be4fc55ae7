export const LEAD_PATHS = {
  listLeads: '/api/office/leads',
  readLead: '/api/office/leads/:id',
  markLead: '/api/office/leads/:id',
  removeLead: '/api/office/leads/:id',
  leadList: '/api/office/projects/:project/leads-link',
  noticeChoices: '/api/office/notifications',
  chooseNotices: '/api/office/notifications',
} as const;
