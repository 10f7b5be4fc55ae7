import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../tests/support/find-program.js';

const DEBIANS = '/usr/share/wordpress';
const MARIADB = '/usr/sbin/mariadbd';

export const WORDPRESS_ADMIN = { name: 'admin', password: 'only-for-this-test' };

export function hasWordPress() {
  const theme = `${DEBIANS}/wp-content/themes/twentytwentythree`;
  return existsSync(theme) && existsSync(MARIADB) && Boolean(findProgram(['php']));
}

async function start(program, args, ready, env = {}) {
  const child = spawn(program, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...env },
  });
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  while (!ready.test(output)) {
    if (child.exitCode !== null) throw new Error(`${program} ended early:\n${output}`);
    await Promise.race([once(child.stderr, 'data'), exited]);
  }
  return { output: () => output, stop: () => (child.kill(), exited) };
}

/** A copy of Debian's WordPress, newly installed in a database of its own. It calls no other host. */
export async function startWordPress(port) {
  const origin = `http://127.0.0.1:${port}`;
  const folder = mkdtempSync(join(tmpdir(), 'home-designer-'));
  const [site, socket] = [join(folder, 'site'), join(folder, 'socket')];
  const own = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...own, '--auth-root-authentication-method=normal']);
  const database = await start(
    MARIADB,
    [...own, '--skip-networking', `--socket=${socket}`],
    /ready for connections/,
  );

  const filter = (path) => !path.endsWith('.htaccess') && existsSync(path);
  cpSync(DEBIANS, site, { recursive: true, dereference: true, filter });
  const constants = {
    ...{ DB_NAME: 'test', DB_USER: 'root', DB_PASSWORD: '', DB_HOST: `localhost:${socket}` },
    ...{ WP_HOME: origin, WP_SITEURL: origin, FS_METHOD: 'direct', DB_CHARSET: 'utf8mb4' },
    ...{ WP_HTTP_BLOCK_EXTERNAL: true, DISABLE_WP_CRON: true },
  };
  const defines = Object.entries(constants).map(
    (pair) => `define(${JSON.stringify(pair).slice(1, -1)});`,
  );
  writeFileSync(
    join(site, 'wp-config.php'),
    `<?php ${defines.join(' ')} $table_prefix = 'wp_'; require_once ABSPATH . 'wp-settings.php';`,
  );
  const php = (code) => execFileSync('php', ['-r', code], { cwd: site, encoding: 'utf8' });
  php(`define('WP_INSTALLING', true);
    function wp_new_blog_notification() {}
    require 'wp-load.php';
    require 'wp-admin/includes/upgrade.php';
    wp_install('A site', '${WORDPRESS_ADMIN.name}', 'admin@example.com', false, '', '${WORDPRESS_ADMIN.password}');
    update_option('show_avatars', 0);`);
  const server = await start('php', ['-S', `127.0.0.1:${port}`, '-t', site], /started/);

  return {
    origin,
    /** Runs code with WordPress loaded, and gives what it prints. */
    php: (code) => php(`require 'wp-load.php'; ${code}`),
    log: server.output,
    async stop() {
      await Promise.all([server.stop(), database.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}
