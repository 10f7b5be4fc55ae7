/** For one special solution, a request's buyers, or one message from staff. */
export const MAX_ATTACHMENTS = 10;

export const MAX_ATTACHMENT_BYTES = 20 * 1024 * 1024;

/** Told by a file's content, never by its name. None of these can run as script. */
export const ATTACHMENT_EXTENSIONS = ['pdf', 'jpg', 'png', 'webp', 'heic', 'dwg', 'docx', 'xlsx'];

/** For a file input's `accept`. */
export const ATTACHMENT_TYPES = `.${ATTACHMENT_EXTENSIONS.join(',.')},.jpeg`;
