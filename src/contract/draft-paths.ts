export const DRAFT_PATHS = {
  listDrafts: '/api/office/drafts',
  openDraft: '/api/office/drafts',
  editDraft: '/api/office/drafts/:id/edits',
  undoDraft: '/api/office/drafts/:id/undo',
  discardDraft: '/api/office/drafts/:id',
  reviewDraft: '/api/office/drafts/:id/review',
  uploadDraftPicture: '/api/office/draft-pictures',
} as const;

export const MAX_PICTURE_BYTES = 40 * 1024 * 1024;
