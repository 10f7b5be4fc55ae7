// With --production, only the entries that end in "!" count, which finds code that only tests use.
const isProduction = process.argv.includes('--production');

export default {
  entry: [
    'src/{server,cli}/**/*-process.ts!',
    'src/scenes/tools/{demo-pictures,pack-stock,preview,render-stock}.ts!',
    'widget/{loader,element/define,public-api,jsx/*}.ts!',
    'host/{main,wordpress/block}.ts!',
    'demo/{site/{home,design,legal,playground}-page,art/generate}.ts!',
    // The build writes the imports of these.
    'widget/{kit/trans.tsx,theme/style-sheet.ts}!',
    'src/messages/built-in/texts.ts!',
    '.ci/check-messages.js',
    'e2e/{react-page/main.tsx,{hosts,package}/playwright.config.ts,hosts/*.spec.ts,support/bake-demo.ts}',
    // vitest.config.ts names it in an alias.
    'tests/support/built-pools.ts',
    'tests/{bench/*.ts,bench/support/bare-page.js,public-api/consumers/*,releases/make*.ts}',
  ],
  project: [
    '{src,widget,host,demo}/**/*.{ts,tsx}!',
    '!widget/build/**!',
    '{.ci,tests,e2e}/**/*.{js,ts,tsx}',
  ],
  // A type that an exported signature names is exported with it.
  ignoreExportsUsedInFile: isProduction || { interface: true, type: true },
  ignoreDependencies: [
    // Fastify's, held at a version that runs on Node.js 20.
    'light-my-request',
    // Reached through a computed path, a style sheet or `createRequire`.
    'source-sans',
    '@fontsource/.*',
    '@mdn/browser-compat-data',
    // .ci/test.js runs its command.
    '@web/test-runner',
  ],
  ignoreBinaries: [
    'ffmpeg',
    'mariadb-install-db',
    'openssl',
    'php',
    'unshare',
    'WebKitWebDriver',
    'Xvfb',
  ],
  // Cycles are found only if they are named, and naming one kind leaves out the unnamed.
  include: [
    'files',
    'dependencies',
    'unlisted',
    'binaries',
    'unresolved',
    'exports',
    'types',
    'duplicates',
    'cycles',
  ],
  rules: { cycles: 'error' },
  cycles: { dynamicImports: true },
};
