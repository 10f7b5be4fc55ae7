import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { digestOf } from './.ci/digest.js';
import { oldestSafari } from './.ci/oldest-safari.js';

const PUBLIC_API = 'widget/public-api.ts';
const BELOW_SERVER = [
  'src/domain',
  'src/contract',
  'src/messages',
  'src/workbook',
  'src/scenes',
  'src/documents',
];

/** What each folder may import besides itself. docs/architecture.md explains the folders. */
const MAY_IMPORT = {
  'src/domain': [],
  'src/contract': ['src/domain'],
  'src/designer': ['src/domain', 'src/contract'],
  'src/messages': ['src/domain'],
  'src/workbook': ['src/domain', 'src/messages', 'src/scenes/format'],
  'src/scenes': ['src/domain'],
  'src/documents': ['src/domain', 'src/messages'],
  'src/server': BELOW_SERVER,
  'src/cli': ['src/server', ...BELOW_SERVER],
  widget: ['src/designer', 'src/domain', 'src/contract'],
  host: [PUBLIC_API],
  demo: [PUBLIC_API],
};

const zones = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  target: folder,
  from: '.',
  except: [folder, ...allowed, 'node_modules', 'package.json'],
  message: `${folder} may import ${allowed.join(', ') || 'nothing else of ours'}.`,
}));

/** A folder of src/server imports only those before it. docs/architecture.md says what each owns. */
const SERVER_FOLDERS = [
  ...['base', 'audit', 'pictures', 'files', 'catalogue', 'accounts', 'events', 'orders'],
  ...[
    'packages',
    'publishing',
    'ordering',
    'requests',
    'buyers',
    'reports',
    'sharing',
    'site',
    'spec-api',
  ],
  ...['leads', 'notices', 'integrations'],
  ...['personal-data', 'set-up', 'installation', 'backup', 'housekeeping'],
];

zones.push(
  ...SERVER_FOLDERS.map((folder, index) => ({
    target: `src/server/${folder}`,
    from: 'src/server',
    // The context holds the catalogues.
    except: SERVER_FOLDERS.slice(0, index + 1).flatMap((one) =>
      one === 'catalogue' ? [one, 'context.ts'] : one,
    ),
    message: `src/server/${folder} may import only the folders before it in eslint.config.js.`,
  })),
);

const queryOf = (verbs, tables) =>
  `CallExpression[callee.property.name=/${verbs}/] > Literal:first-child[value=/^(${tables})\\b/]`;

/** The queries that only one folder of src/server may make. */
const OWNED_QUERIES = {
  orders: {
    selector: queryOf(
      'From$|Into$|Table$|Join$',
      'orders|order_buyers|order_revisions|order_files|order_changes',
    ),
    message: 'Only src/server/orders queries orders.',
  },
  packages: {
    selector: queryOf('^deleteFrom$|Into$|Table$', 'saved_packages'),
    message: 'Only src/server/packages writes saved packages.',
  },
};

function queriesOfOthers(folder) {
  const others = Object.entries(OWNED_QUERIES).filter(([owner]) => owner !== folder);
  return { 'no-restricted-syntax': ['error', ...others.map(([, query]) => query)] };
}

/**
 * ESLint's cache notices a change to a file or to its settings, but typed rules also depend on
 * what the file imports. Its settings therefore hold a digest of all that it may.
 */
const cacheKeys = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [`${folder}/**/*.{ts,tsx}`],
  settings: {
    digest: digestOf([
      ...[folder, ...allowed, PUBLIC_API],
      ...['tsconfig.json', 'package-lock.json', 'eslint.config.js', '.ci/oldest-safari.js'],
    ]),
  },
}));

export default defineConfig(
  { ignores: ['dist', 'data', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,widget,host,demo}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['{src/domain,src/designer,widget}/**/*.{ts,tsx}'],
    ignores: ['widget/build/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['node:*'], message: 'This folder also runs in browsers.' },
            {
              regex: '^zod$|/contract/(?!.*-paths$)',
              allowTypeImports: true,
              message: "zod is too heavy for browsers: import the contract's types and paths only.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ['{src/domain,src/designer,widget,host}/**/*.{ts,tsx}'],
    ignores: ['widget/build/**'],
    plugins: { browsers: { rules: { 'oldest-safari': oldestSafari } } },
    rules: { 'browsers/oldest-safari': 'error' },
  },
  {
    files: ['src/{server,cli}/**/*.ts'],
    ignores: ['src/server/base/database/**'],
    rules: queriesOfOthers(),
  },
  Object.keys(OWNED_QUERIES).map((folder) => ({
    files: [`src/server/${folder}/**/*.ts`],
    rules: queriesOfOthers(folder),
  })),
  { files: ['widget/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  cacheKeys,
  { files: ['tests/element/**'], languageOptions: { globals: globals.mocha } },
);
