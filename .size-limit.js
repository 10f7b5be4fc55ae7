import { readFileSync } from 'node:fs';

const manifest = JSON.parse(readFileSync('dist/public/.vite/manifest.json', 'utf8'));

/** A chunk with all that it imports statically. */
function filesOf(name) {
  const { file, imports = [] } = manifest[name];
  return [`dist/public/${file}`, ...imports.flatMap(filesOf)];
}

const LOADER = 'dist/public/loader.js';
// Russian is the longest catalogue.
const firstRoom = [
  LOADER,
  ...filesOf('widget/element/define.ts'),
  ...filesOf('widget/messages/ru.po'),
];

export default [
  { name: 'Loader', path: LOADER, limit: '2 kB' },
  { name: 'First room, embedded', path: firstRoom, limit: '100 kB' },
  {
    name: 'First room, hosted',
    path: [...firstRoom, 'dist/public/assets/index-*.js'],
    limit: '100 kB',
  },
].map((check) => ({ ...check, gzip: true }));
