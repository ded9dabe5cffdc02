import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

function sqliteLoads() {
  try {
    require('better-sqlite3')(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

/**
 * SQLite's binding is missing where npm skipped install scripts, and unusable after a change of
 * Node. Its own install script mends both.
 */
export function ensureSqlite() {
  if (sqliteLoads()) return;
  console.error(`Setting up SQLite for Node ${process.versions.node}. This happens once.
It is downloaded if possible. Otherwise it is compiled, which takes a few minutes…`);
  const cwd = dirname(require.resolve('better-sqlite3/package.json'));
  const { status, stderr } = spawnSync('npm run install', { cwd, shell: true, encoding: 'utf8' });
  if (status === 0 && sqliteLoads()) return;
  console.error(`${stderr}
SQLite could not be set up in ${cwd}. That folder must be writable, and compiling needs Python, make
and a C++ compiler (on Debian: apt-get install python3 make g++). Then run this command again.`);
  process.exit(1);
}
