import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { findProgram, freePorts, scratchFolder, startProgram } from './program.js';

// PostgreSQL refuses to run as root.
export const NOBODY = { uid: 65_534, gid: 65_534 };

/**
 * A PostgreSQL of its own on loopback. `parameters` are server settings, such as `fsync`.
 * A `keptFolder` may hold the data of an earlier run.
 */
export async function startPostgres(parameters = {}, keptFolder) {
  const folder = keptFolder ?? (await scratchFolder('postgres'));
  const [port] = await freePorts(1);
  const options = process.getuid?.() === 0 ? NOBODY : {};
  if (options === NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  chmodSync(folder, 0o700);
  const setUp = [
    '-D',
    folder,
    '-U',
    'joutia',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C',
    '--no-sync',
  ];
  if (!existsSync(join(folder, 'PG_VERSION'))) {
    execFileSync(findProgram('initdb'), setUp, { cwd: folder, stdio: 'pipe', ...options });
  }

  const url = `postgres://joutia@127.0.0.1:${port}/postgres`;
  const all = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 300,
    ...parameters,
  };
  const words = ['-D', folder, ...Object.entries(all).map(([name, value]) => `--${name}=${value}`)];
  async function check() {
    const client = new pg.Client(url);
    await client.connect().finally(() => client.end());
  }
  const service = await startProgram({
    name: 'postgres',
    words,
    folder,
    check,
    options,
    stopSignal: 'SIGINT',
  });
  return { ...service, settings: { DATABASE_URL: url } };
}
