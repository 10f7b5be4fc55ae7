import { readFileSync } from 'node:fs';
import { lingui } from '@lingui/vite-plugin';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type Manifest, type UserConfig } from 'vite';
import { LOCALES } from './src/domain/language.ts';
import { BUILT_IN_TEXTS } from './src/messages/built-in/texts.ts';
import { sayInEveryLanguage } from './src/messages/wording.ts';
import { adoptedStyles } from './widget/build/adopted-styles.ts';
import { linguiMacros } from './widget/build/lingui-macros.ts';
import { precompress } from './widget/build/precompress.ts';
import { withoutPreloadHelper, withoutUnused } from './widget/build/without-unused.ts';

const here = import.meta.dirname;
const ELEMENT = 'widget/element/define.ts';
const BROWSERS = ['chrome111', 'firefox114', 'safari16.4'];
const DEV_SERVER = 'http://127.0.0.1:3000';

function widgetPlugins(identifiers: 'short' | 'debug'): UserConfig['plugins'] {
  return [
    withoutUnused(),
    linguiMacros(),
    lingui({ failOnMissing: true, failOnCompileError: true, cwd: here }),
    adoptedStyles(),
    vanillaExtractPlugin({ identifiers }),
    react(),
  ];
}

/** `npm run build` runs these in order, each as a mode. */
const BUILDS: Record<string, () => UserConfig> = {
  element: () => ({
    base: './',
    plugins: [widgetPlugins('short'), withoutPreloadHelper(), precompress()],
    build: {
      outDir: 'dist/public',
      target: BROWSERS,
      manifest: true,
      modulePreload: false,
      // Lets lazy chunks import from the entry, which keeps the first room's code in one script.
      rolldownOptions: {
        input: { element: ELEMENT },
        preserveEntrySignatures: false,
        checks: { bundlerTimings: false },
      },
    },
  }),

  loader() {
    const manifest = JSON.parse(
      readFileSync('dist/public/.vite/manifest.json', 'utf8'),
    ) as Manifest;
    const pathOf = (source: string): string => `/${manifest[source]?.file}`;
    const texts = LOCALES.map((locale) => [locale, pathOf(`widget/messages/${locale}.po`)]);
    return {
      define: {
        ELEMENT_PATH: JSON.stringify(pathOf(ELEMENT)),
        IMPORTED_PATHS: JSON.stringify((manifest[ELEMENT]?.imports ?? []).map(pathOf)),
        TEXT_PATHS: JSON.stringify(Object.fromEntries(texts)),
      },
      build: {
        outDir: 'dist/public',
        emptyOutDir: false,
        target: BROWSERS,
        lib: {
          entry: 'widget/loader.ts',
          formats: ['iife'],
          name: '_',
          fileName: () => 'loader.js',
        },
      },
    };
  },

  host: () => ({
    root: 'host',
    plugins: [precompress()],
    build: {
      outDir: '../dist/public',
      emptyOutDir: false,
      target: BROWSERS,
      modulePreload: false,
    },
  }),

  wordpress: () => ({
    root: 'host/wordpress',
    publicDir: 'plugin',
    build: {
      outDir: '../../dist/wordpress',
      emptyOutDir: true,
      // A site's owner may want to read what they install.
      minify: false,
      lib: { entry: 'block.ts', formats: ['iife'], name: '_', fileName: () => 'block.js' },
    },
  }),

  demo: () => ({
    root: 'demo',
    build: {
      outDir: '../dist/demo',
      emptyOutDir: true,
      rolldownOptions: {
        input: ['index', 'design', 'legal', 'playground'].map(
          (page) => `${here}/demo/${page}.html`,
        ),
      },
    },
  }),

  cli: () => ({
    build: {
      ssr: true,
      outDir: 'dist/cli',
      target: 'node20',
      rolldownOptions: {
        input: [
          'src/cli/main.ts',
          'src/cli/demo-history/history-process.ts',
          'src/server/publishing/workbook-process.ts',
          'src/server/reports/order-list/list-process.ts',
          'src/server/pictures/bake-process.ts',
          'src/server/pictures/flatten-process.ts',
          'src/server/files/print-process.ts',
          'src/workbook/files/decoding/decoder-thread.ts',
        ],
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  }),
};

/** `npm run dev`: the demo site and the element from their sources, the rest from the server. */
function development(): UserConfig {
  return {
    root: 'demo',
    plugins: [
      widgetPlugins('debug'),
      {
        name: 'element-from-source',
        transformIndexHtml: {
          order: 'pre',
          handler: (html) =>
            html
              .replace(
                'src="https://designer.example/home-designer.js" async',
                `type="module" src="/@fs/${here}/${ELEMENT}"`,
              )
              .replaceAll('https://designer.example', 'http://127.0.0.1:3001'),
        },
      },
    ],
    optimizeDeps: { exclude: ['preact-iso'], entries: [`${here}/widget/**/*.tsx`] },
    server: { host: '127.0.0.1', port: 3001, strictPort: true, proxy: { '/api': DEV_SERVER } },
  };
}

export default defineConfig(({ command, mode }) => {
  const define = Object.fromEntries(
    Object.entries(BUILT_IN_TEXTS).map(([name, text]) => [name, sayInEveryLanguage(text)]),
  );
  if (command === 'serve') return { ...development(), define };
  // vanilla-extract loads this file again, in a mode of its own, to run the style files.
  const config = BUILDS[mode]?.() ?? {};
  // .ci/finish-build.js gathers these into one file of notices.
  const license = { fileName: `.vite/licenses-${mode}.json` };
  return mergeConfig({ logLevel: 'warn', define, build: { license } }, config);
});
