export const DRAFT_PATHS = {
  listDrafts: '/api/office/drafts',
  openDraft: '/api/office/drafts',
  editDraft: '/api/office/drafts/:id/edits',
  undoDraft: '/api/office/drafts/:id/undo',
  discardDraft: '/api/office/drafts/:id',
  reviewDraft: '/api/office/drafts/:id/review',
  uploadDraftPicture: '/api/office/draft-pictures',
  showPdfPage: '/api/office/draft-pdfs/:pdf/pages/:page',
  keepPdfPage: '/api/office/draft-pdfs/:pdf/pages/:page',
} as const;

export const MAX_PICTURE_BYTES = 40 * 1024 * 1024;

/** To pick from thumbnails. A workbook may name any page. */
export const MAX_PDF_PAGES = 200;
