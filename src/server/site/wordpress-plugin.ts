import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { strToU8, zipSync } from 'fflate';
import { version } from '../../../package.json';
import { WORDPRESS_PLUGIN_PATH } from '../../contract/catalogue-paths';
import { sayInEveryLanguage, wordings } from '../../messages/wording';
import { publicOrigin } from '../base/http/public-origin';
import { packagePath } from '../base/package-files';
import type { Settings } from '../base/settings';

const TEXTS = wordings('WordPress block', {
  description: "Lets buyers choose their apartment's finishes.",
  instructions:
    'Fill in the codes as the workbook has them. Without an apartment, buyers pick theirs first. The configurator shows on the published page.',
  project: 'Project',
  building: 'Building',
  apartment: 'Apartment',
  layout: 'Planning variant',
  'company-origin': "The company's website, if not this one",
  lang: "Language, if not the page's",
});

/** With this server's address written in, so that there is nothing to set up. */
export function serveWordPressPlugin(app: FastifyInstance, settings: Settings): void {
  const read = (name: string): Promise<string> =>
    readFile(packagePath(`dist/wordpress/${name}`), 'utf8');

  app.get(WORDPRESS_PLUGIN_PATH, { schema: { hide: true } }, async (request, reply) => {
    const texts = Object.entries(TEXTS).map(([name, text]) => [name, sayInEveryLanguage(text)]);
    const server = publicOrigin(settings, request);
    const files = {
      'home-designer.php': strToU8(
        (await read('home-designer.php')).replace('PLUGIN_VERSION', version),
      ),
      'block.js': strToU8(await read('block.js')),
      'settings.json': strToU8(
        JSON.stringify({ server, texts: Object.fromEntries(texts) as object }, null, 2),
      ),
    };
    return reply
      .type('application/zip')
      .header('cache-control', 'no-cache')
      .send(Buffer.from(zipSync({ 'home-designer': files })));
  });
}
