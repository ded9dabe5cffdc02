import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { describeFailure } from '#server/cli/describe-failure.ts';
import { openPostgresStore } from '#server/platform/database/postgres-store.ts';
import { NOBODY, startPostgres } from '../../scripts/services/postgres.js';

function makeCertificates() {
  const folder = mkdtempSync(join(tmpdir(), 'joutia-tls-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const issue = (name: string, more = '') => {
    const words = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.crt ${more}`;
    execFileSync('openssl', words.trim().split(' '), { cwd: folder, stdio: 'pipe' });
  };
  issue('authority');
  issue('localhost', '-CA authority.crt -CAkey authority.key -addext subjectAltName=DNS:localhost');
  chmodSync(folder, 0o755);
  if (process.getuid() === 0) chownSync(join(folder, 'localhost.key'), NOBODY.uid, NOBODY.gid);
  return (file: string) => join(folder, file);
}

test('a database under a private certificate authority opens once that authority is named', async () => {
  const path = makeCertificates();
  const tls = {
    ssl: 'on',
    ssl_cert_file: path('localhost.crt'),
    ssl_key_file: path('localhost.key'),
  };
  const postgres = await startPostgres(tls);
  onTestFinished(() => postgres.remove());

  async function connect(query: string) {
    const url = `${postgres.settings.DATABASE_URL.replace('127.0.0.1', 'localhost')}?${query}`;
    const store = openPostgresStore(url, pino());
    const asked = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(store.db);
    return asked.then(({ rows }) => rows[0], describeFailure).finally(() => store.close());
  }

  expect(await connect('sslmode=require')).toContain('add sslrootcert=FILE');
  expect(await connect(`sslmode=verify-full&sslrootcert=${path('authority.crt')}`)).toEqual({
    ssl: true,
  });
  expect(await connect('sslmode=no-verify')).toEqual({ ssl: true });
});
