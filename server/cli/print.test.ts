import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { print } from './print.ts';

test('a command goes on when the reader of its output has left, as `head` does', async () => {
  const reader = spawn(process.execPath, [
    '-e',
    "process.stdin.once('data', () => process.exit())",
  ]);
  const failure = once(reader.stdin, 'error');
  for (let line = 0; line < 3; line++) await print('x'.repeat(1_000_000), reader.stdin);
  expect(await failure).toMatchObject([{ syscall: 'write' }]);
});
