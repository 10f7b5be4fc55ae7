import { defineConfig } from '@lingui/cli';
import { extractor as macrosExtractor } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';
import { wordingsExtractor } from './.ci/extract-wordings.js';
import { LOCALES } from './src/domain/language.ts';

/** Folders of widget/screens whose texts are downloaded with them, and not with the first room. */
const LAZY_AREAS = [
  'account',
  'changes',
  'compare',
  'dashboard',
  'editor',
  'help',
  'office',
  'packages',
  'pages',
  'papers',
  'requests',
  'share',
  'staff',
];

/** The dialog for foreign spreadsheets is downloaded apart from the rest of the editor. */
const TABLES = 'screens/editor/tables';

/** Small lazy views elsewhere, which share a catalogue through `withPanelTexts`. */
const PANELS = [
  'frame/notice-*.tsx',
  'frame/package-list.tsx',
  'pictures/gallery.tsx',
  'screens/plans/**',
  'screens/picker/picker-screen.tsx',
  'screens/room/{details-panel,option-filter,photos,price-parts,product}.tsx',
  'screens/status/dead-end.tsx',
];

export default defineConfig({
  sourceLocale: 'en',
  locales: [...LOCALES],
  catalogs: [
    {
      path: '<rootDir>/widget/messages/{locale}',
      include: ['<rootDir>/widget'],
      exclude: [...LAZY_AREAS.map((area) => `screens/${area}/**`), ...PANELS].map(
        (files) => `**/${files}`,
      ),
    },
    {
      path: '<rootDir>/widget/messages/panels/{locale}',
      include: PANELS.map((files) => `<rootDir>/widget/${files}`),
    },
    ...LAZY_AREAS.map((area) => ({
      path: `<rootDir>/widget/messages/${area}/{locale}`,
      include: [`<rootDir>/widget/screens/${area}`],
      exclude: [`**/${TABLES}/**`],
    })),
    { path: '<rootDir>/widget/messages/tables/{locale}', include: [`<rootDir>/widget/${TABLES}`] },
    ...['documents', 'server', 'workbook'].map((folder) => ({
      path: `<rootDir>/src/messages/${folder}/{locale}`,
      include: [`<rootDir>/src/${folder}`],
    })),
    {
      path: '<rootDir>/src/messages/built-in/{locale}',
      include: ['<rootDir>/src/messages/built-in'],
    },
  ],
  extractors: [wordingsExtractor, macrosExtractor],
  runtimeConfigModule: { Trans: ['/widget/kit/trans', 'Trans'] },
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
});
