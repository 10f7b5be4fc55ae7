import { openProcessPool as open } from '../../src/server/base/process-pool';

const COMMAND = new URL('../../dist/cli/main.js', import.meta.url).href;

/** The server's own pools, whose children run the build: they start in half the time. */
export const openProcessPool: typeof open = (name, _besideUrl, options) =>
  open(name, COMMAND, options);
