import type { Plugin } from 'vite';

/** Parts of libraries that the widget does not use, and that the bundler cannot tell are unused. */
const UNUSED: [file: RegExp, part: RegExp, replacement?: string][] = [
  // Only `exec` is used. The rest of its file would bring 6 kB of Preact.
  [/preact-iso\/src\/router\.js$/, /^import .*$|^export function LocationProvider[^]*/gm],
  // Only the URI form is used.
  [/lz-string\/libs\/lz-string\.js$/, /^ {2}compressToBase64[^]*?(?=^ {2}compressToEncodedURI)/m],
  // Dates are written by our own code, and all messages are compiled in the build.
  [
    /@lingui\/core\/dist\/index\.mjs$/,
    /^function (date|time)\([^]*?^}$|^ +(date|time): .*$|^ {2}(date|_?loadLocaleData|loadAndActivate)\([^]*?^ {2}}$|^ {4}if \(params\.localeData.*\n.*$|^ {8}console\.warn\(`Uncompiled[^]*?`\);$|\\nMake sure to call[^"]*/gm,
  ],
  // No store of ours is listened to by key.
  [/@nanostores\/react\/index\.js$/, /keys\?\.length > 0\s+\? listenKeys.*\s+:/],
  // React's CommonJS exports are all kept. These would cost the first room over 1 kB.
  [
    /\/react\.production\.js$/,
    /^var Children = [^]*?^};$|^exports\.(Children|addTransitionType) = .*$|^exports\.(__COMPILER_RUNTIME|cache|cacheSignal|unstable_\w+) [^]*?^};$/gm,
  ],
  [
    /\/react-dom\.production\.js$/,
    /^exports\.(pre(connect|fetchDNS|init|load)|browser|requestFormReset|unstable_|useFormState)[^]*?^};$/gm,
  ],
  // Nothing is rendered on a server. Without `hydrateRoot` these are never true, and the minifier
  // drops all that they guard.
  [/\/react-dom-client\.production\.js$/, /^exports\.hydrateRoot [^]*?^};$/m],
  [
    /\/react-dom-client\.production\.js$/,
    /\bisHydrating\b(?! =|\n\))|[\w$.]+\.isDehydrated\b/g,
    'false',
  ],
  // What stood behind `preload` and its kin.
  [/\/react-dom-client\.production\.js$/, /^ {2}[DCLmXSM]: pre\w+,?$/gm],
  [
    /\/scheduler\.production\.js$/,
    /^exports\.unstable_(forceFrameRate|next|runWithPriority|wrapCallback) [^]*?^};$/gm,
  ],
];

export function withoutUnused(): Plugin {
  return {
    name: 'without-unused',
    enforce: 'pre',
    transform(source, id) {
      const cuts = UNUSED.filter(([file]) => file.test(id));
      const code = cuts.reduce((text, [, part, by = '']) => text.replace(part, by), source);
      return cuts.length > 0 ? { code, map: null } : undefined;
    },
  };
}

/**
 * Vite wraps each `import()` in a helper that reports failures on `window`, where an embedding
 * page built with Vite would take them for its own and reload. We preload nothing anyway.
 */
export function withoutPreloadHelper(): Plugin {
  return {
    name: 'without-preload-helper',
    enforce: 'pre',
    load: (id) =>
      id === '\0vite/preload-helper.js'
        ? 'export const __vitePreload = (load) => load();'
        : undefined,
  };
}
