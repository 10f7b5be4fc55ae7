import { wordings } from '../wording.ts';

/**
 * The loader and the hosted page have no catalogue, nor has the element while it starts. The build
 * writes each of these, in every language, where a script uses its name.
 */
export const BUILT_IN_TEXTS = wordings('built in', {
  LOADING_TEXT: 'Loading',
  FAILED_TEXT: 'Loading failed',
  RELOAD_TEXT: 'Reload the page',
  RETRY_TEXT: 'Loading failed. Try again',
  IMPRINT_TEXT: 'Legal notice',
  PRIVACY_TEXT: 'Privacy policy',
});
