import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { startProduct, temporaryFolder } from '../../tests/support/product';
import { CHECKOUT, run } from '../package/npm';
import { test } from '../support/fixtures';
import { walkRoutedSite } from '../support/routed-site';
import { serveFor } from './recipes';

const DEPENDENCIES = {
  next: '16.5.3',
  react: '19.3.1',
  'react-dom': '19.3.1',
  typescript: '6.0.3',
  '@types/node': '20.19.43',
  '@types/react': '19.3.4',
};

const LAYOUT = `import Link from 'next/link';
export default function Layout({ children }: { children: React.ReactNode }) {
  return (
    <html lang="en"><body>
      <Link href="/">Home</Link> <Link href="/finishes">Finishes</Link>{' '}
      <Link href="/finishes/en/urban/hall">Urban hall</Link>
      {children}
    </body></html>
  );
}`;

process.env.NEXT_TELEMETRY_DISABLED = '1';

test("the docs' Next.js page compiles, and keeps the design on navigation", async ({ page }) => {
  const port = await getPort({ host: '127.0.0.1' });
  const site = `http://127.0.0.1:${port}`;
  const server = await serveFor(site);
  const cwd = temporaryFolder({
    'package.json': JSON.stringify({ private: true, dependencies: DEPENDENCIES }),
    'app/layout.tsx': LAYOUT,
    'app/page.tsx': 'export default function Home() { return <h1>A React site</h1>; }',
    'app/finishes/layout.tsx': server.recipe('Next.js', 'tsx'),
    'app/finishes/[[...route]]/page.jsx': server.recipe('Next.js', 'jsx'),
  });
  let next: Awaited<ReturnType<typeof startProduct>>;
  try {
    await run(cwd, 'npm', 'install', '--ignore-scripts', '--no-fund');
    // The recipe imports only the package's types.
    for (const path of ['package.json', 'dist/types']) {
      cpSync(join(CHECKOUT, path), join(cwd, 'node_modules/home-designer', path), {
        recursive: true,
      });
    }
    const command = join(cwd, 'node_modules/next/dist/bin/next');
    await run(cwd, process.execPath, command, 'build');
    const args = ['start', '--hostname', '127.0.0.1', '--port', String(port)];
    next = await startProduct(args, {}, /Ready/, { command, cwd });
    await walkRoutedSite(page, site);
  } finally {
    await page.close();
    await Promise.all([next?.stop(), server.stop()]);
    rmSync(cwd, { recursive: true });
  }
});
