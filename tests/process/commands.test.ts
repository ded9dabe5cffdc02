import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '#tests/support/browser-server.ts';

const BIN = join(import.meta.dirname, '../../bin/joutia.js');
const AMAL = 'user create --email amal@example.test --username amal';

/** A data folder and a port, and `joutia` on them. */
async function installation() {
  const node = await ServerProcess.create();
  onTestFinished(() => node.dispose());
  const joutia = (line, settings = {}, input = '') =>
    new Promise((resolve) => {
      const env = { DATA_DIR: node.dataDir, PORT: String(node.port), ...settings };
      const words = [BIN, ...line.split(' ')];
      const child = execFile(process.execPath, words, { env, cwd: node.dataDir }, (_, out, err) =>
        resolve({ code: child.exitCode, out, err }),
      );
      child.stdin.end(input);
    });
  return { node, joutia };
}

function expectFailure({ code, err }, cause) {
  expect(err).toMatch(cause);
  expect(err).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
}

test('every command has --help', async () => {
  const { joutia } = await installation();
  const listed = (await joutia('--help')).out.split('Commands:')[1].match(/(?<=^ {2})\w+/gm);
  expect(listed).toEqual(expect.arrayContaining(['serve', 'user', 'backup', 'doctor']));
  const names = listed.filter((name) => name !== 'help');
  await Promise.all(
    names.map(async (name) => {
      const command = name === 'user' ? 'user create' : name;
      const out = expect.stringContaining(`Usage: joutia ${command}`);
      expect(await joutia(`${command} --help`)).toMatchObject({ code: 0, out });
    }),
  );
});

test.each([
  ['sevre', /unknown command 'sevre'/],
  ['import missing.csv --owner amal@example.test', /missing\.csv|amal@example\.test/],
  ['export ads.csv --owner amal@example.test', /amal@example\.test/],
  ['backup joutia.backup', /There is no store in/],
  ['restore missing.backup', /missing\.backup/],
  [`${AMAL} --password short`, /Password: .*8/],
])('joutia %s fails and names the cause', async (line, cause) => {
  expectFailure(await (await installation()).joutia(line), cause);
});

test('every setting that is wrong is named at once', async () => {
  const { joutia } = await installation();
  const wrong = {
    PORT: 'eighty',
    PUBLIC_URL: 'joutia.example',
    DATABASE_URL: 'mysql:secret',
    SMTP_URL: 'mail:secret',
    MODERATION: 'some',
    ACCESS_TOKEN_SECONDS: '0',
    RATE_LIMITS: 'maybe',
    TRUST_PROXY: 'yes',
    METRICS_TOKEN: 'secret',
    MEMORY_MB: '1G',
  };
  const result = await joutia('serve', { ...wrong, S3_ACCESS_KEY: 'secret' });
  for (const name of [...Object.keys(wrong), 'S3_URL']) expectFailure(result, `${name} must`);
  expect(result.err).not.toContain('secret');
});

test('user create asks for the password, and works beside a running server', async () => {
  const { node, joutia } = await installation();
  await node.start();
  const created = await joutia(`${AMAL} --role admin`, {}, 'typed at the prompt\n');
  expect(created).toMatchObject({ code: 0, err: 'Password: \n' });
  const login = { email: 'amal@example.test', password: 'typed at the prompt' };
  expect((await node.api('POST', '/auth/login', login)).user.role).toBe('admin');
  expectFailure(await joutia(`${AMAL} --password long-enough`), /already|taken/);
  expectFailure(await joutia('serve'), /EADDRINUSE.*PORT/);
});

test('doctor passes a sound installation, and says what to change in a broken one', async () => {
  const { node, joutia } = await installation();
  const sound = await joutia('doctor');
  expect(sound.out.match(/^ok/gm)).toHaveLength(6);
  expect(sound).toMatchObject({ code: 0, out: expect.stringContaining('There is no admin') });

  // The port is this installation's own, and its server is not started.
  const closed = `127.0.0.1:${node.port}`;
  await writeFile(join(node.dataDir, 'file'), '');
  const { code, out } = await joutia('doctor', {
    DATABASE_URL: `postgres://${closed}/joutia`,
    SMTP_URL: `smtp://${closed}`,
    DATA_DIR: join(node.dataDir, 'file'),
  });
  expect(out).toMatch(/FAIL +Database: .*DATABASE_URL/);
  expect(out).toMatch(/FAIL +Storage: .*DATA_DIR/);
  expect(out).toMatch(/FAIL +Mail: .*SMTP_URL/);
  expect(code).toBe(1);
});

test('a store from a newer version is refused, and not one byte of it changes', async () => {
  const { node, joutia } = await installation();
  await joutia('doctor');
  const path = join(node.dataDir, 'joutia.db');
  const store = new Database(path);
  store.exec("insert into migrations values ('999-future'); pragma wal_checkpoint(truncate)");
  store.close();
  const bytes = await readFile(path);
  expectFailure(await joutia('serve'), /newer version.*999-future/);
  expect((await readFile(path)).equals(bytes)).toBe(true);
  expect(await readFile(`${path}-wal`, 'hex').catch(({ code }) => code)).toMatch(/^(ENOENT)?$/);
});
