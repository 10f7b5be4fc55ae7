import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runProduct, startServe, temporaryFolder } from '../../tests/support/product';
import { Draft } from '../../tests/workbook/fixtures/draft';

const DOCS = readFileSync(join(import.meta.dirname, '../../docs/embedding.md'), 'utf8');

/** The built server with Kalda, whose own site is at `site`, and the docs' recipes for it. */
export async function serveFor(site: string) {
  const draft = new Draft('kalda').dropColumn('rooms', 'scene');
  const folder = temporaryFolder(
    draft.setting('company', 'origins', site).setting('company', 'german_origins', '').csvFiles(),
  );
  const settings = { DATA_DIR: join(folder, 'data') };
  const { code, stderr } = await runProduct(['import', folder, '--no-wait'], settings);
  if (code !== 0) throw new Error(stderr);
  const { origin, stop } = await startServe(settings);
  return {
    origin,
    /** The code block in this language under this heading. Only the server's address is changed. */
    recipe(heading: string, language: string) {
      const block = new RegExp(`### ${heading}\n.*?\`\`\`${language}\n(.*?)\n\`\`\``, 's');
      return block.exec(DOCS)[1].replaceAll('https://designer.example', origin);
    },
    stop: () => stop().then(() => rmSync(folder, { recursive: true })),
  };
}
