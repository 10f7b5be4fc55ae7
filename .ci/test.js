// Every check of `npm test`. With --all, nothing may be left out, and tests take their full form.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findChromium } from '../tests/support/chromium.js';
import { findNginx } from '../tests/support/find-program.js';
import { findFirefox } from '../tests/support/firefox.js';
import { hasWebKit } from '../tests/support/webkit.js';
import { hasWordPress } from '../e2e/hosts/wordpress.js';
import { runSteps } from './steps.js';

const CACHE = 'node_modules/.cache';
const PYTHON = 'src/scenes/blender';
const isAll = process.argv.includes('--all');
const isInstalled = (program) => spawnSync(program, ['--version']).status === 0;

// The longest comes first, so that the others pass beside it.
const checks = [
  [
    'Lint',
    `eslint --max-warnings 0 --cache --cache-strategy content --cache-location ${CACHE}/eslint/`,
  ],
  ['Format', 'prettier --check --cache .'],
  ['Types', `tsc --incremental --tsBuildInfoFile ${CACHE}/types.json`],
  ['Dead code and import cycles', 'knip && knip --production'],
  ['Element tests', 'web-test-runner'],
  ['Messages', 'node .ci/check-messages.js'],
  ['Size', 'size-limit'],
];
const leftOut = [];

if (['black', 'flake8', 'mypy'].every(isInstalled)) {
  checks.push([
    'Python',
    `cd ${PYTHON} && black --check --quiet . && flake8 && mypy .`,
    // Among the sources, it would make the build look out of date.
    { MYPY_CACHE_DIR: resolve(CACHE, 'mypy') },
  ]);
} else {
  leftOut.push(`the checks of ${PYTHON}, which need black, flake8 and mypy`);
}
if (!process.env.TEST_DATABASE_URL) {
  leftOut.push('the server tests on PostgreSQL, which need TEST_DATABASE_URL; SQLite was tested');
}
if (!process.env.TEST_S3_URL) {
  leftOut.push('the tests with files in S3, which need TEST_S3_URL; the disk was tested');
}
if (!findNginx()) leftOut.push("the test of the docs' nginx block, which needs nginx");
if (!findFirefox()) {
  leftOut.push(
    'the element tests in Firefox, which need it on the PATH or in FIREFOX_PATH; Chromium was tested',
  );
}
if (!hasWebKit()) {
  leftOut.push("the tests in Safari's engine, which need WebKitWebDriver and Xvfb");
}
if (isAll && !hasWordPress()) {
  leftOut.push("the tests in WordPress, which need Debian's wordpress, PHP and MariaDB");
}
if (leftOut.length > 0 && isAll) {
  console.error(`Cannot run ${leftOut.join(', or ')}.`);
  process.exit(1);
}

// Tests kill processes and never the machine, so their databases need not wait for a disk.
const memory = existsSync('/dev/shm') && statfsSync('/dev/shm');
const isMemoryRoomy = memory && memory.bavail * memory.bsize > 4 * 2 ** 30;
const scratch = mkdtempSync(join(isMemoryRoomy ? '/dev/shm' : tmpdir(), 'home-designer-'));
// Run as root, a test starts PostgreSQL in here as its own user.
chmodSync(scratch, 0o711);
const demoData = join(scratch, 'demo');
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

// Each of these fills two cores by itself.
const tests = [
  ['Unit and server tests', 'vitest run', { TMPDIR: scratch, TEST_BUILD_IS_FRESH: '1' }],
  ['Journeys', 'playwright test'],
];
if (isAll) {
  tests.push(['The installed package', 'playwright test --config e2e/package']);
  tests.push(['Next.js and WordPress', 'playwright test --config e2e/hosts']);
} else {
  tests.push(['The package', 'playwright test --config e2e/package contents.spec']);
  leftOut.push('installing the package from git and from a tarball, which .ci/run does');
  leftOut.push('the recipes in Next.js and WordPress, which .ci/run tries');
  leftOut.push('the repeats in other set-ups and the crash test at full size, which .ci/run does');
}

const baking = ["The demo's first start", `tsx e2e/support/bake-demo.ts "${demoData}"`];

if (!findChromium()) await runSteps([['Browser download', 'playwright install chromium']]);
// Two checks at a time. The baker has a low priority, and takes what they leave of the cores.
await runSteps([baking, ...checks], { atOnce: 3 });
await runSteps(tests, {
  env: { BAKED_FILES: join(demoData, 'files'), ...(isAll && { TEST_THOROUGHLY: '1' }) },
});
console.log('\nAll checks passed.');
// Most containers forbid this, so even --all does not insist.
if (spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp']).status !== 0) {
  leftOut.push('the tests on a full and a read-only disk, which mount one through unshare');
}
for (const what of leftOut) console.log(`Left out: ${what}.`);
