import { build } from 'vite';
import { SERVER, SITE, test } from './support/fixtures';
import { walkRoutedSite } from './support/routed-site';

/** With React's development build, the only one in which StrictMode runs effects twice. */
async function bundleSite() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: `${import.meta.dirname}/react-page/main.tsx`, formats: ['es'] },
    },
  });
  return output[0].code.replaceAll('https://designer.example', SERVER);
}

test("a React page's router and the element keep in step", async ({ page, context }) => {
  const script = await bundleSite();
  await context.grantPermissions(['local-network-access']);
  await page.route(`${SITE}/react.js`, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );
  await page.route(`${SITE}/react/**`, (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      body: '<!doctype html><html lang="en"><script type="module" src="/react.js"></script>',
    }),
  );
  await walkRoutedSite(page, `${SITE}/react`);
});
