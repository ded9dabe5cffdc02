import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { writeRecords } from './backup-file.ts';

test('a backup that is interrupted says so, and leaves no file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'joutia-backup-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  async function* endless() {
    for (;;) yield await sleep(5, { table: 'users', rows: [] });
  }
  const writing = writeRecords(join(folder, 'joutia.backup'), endless());
  await expect.poll(() => readdirSync(folder)).toEqual([expect.stringMatching(/\.part$/)]);
  process.kill(process.pid, 'SIGINT');
  await expect(writing).rejects.toThrow('Interrupted');
  expect(readdirSync(folder)).toEqual([]);
});
