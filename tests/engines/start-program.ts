import { spawn } from 'node:child_process';
import { once } from 'node:events';

export async function startProgram(program: string, words: string[], env = {}) {
  const child = spawn(program, words, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(child, 'spawn').catch(() => {
    throw new Error(`${program} is missing. docs/browsers.md says what to install.`);
  });
  return child;
}
