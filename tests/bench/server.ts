import { Agent, request } from 'node:http';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { ServerProcess } from '../support/browser-server.ts';
import { options } from './options.ts';

const AS_IN_PUBLIC = { NODE_ENV: 'production', LOG_LEVEL: 'info', RATE_LIMITS: 'on' };

/** The built product in a process of its own. `program` is another build's command. */
export async function withServer<Result>(
  settings: Record<string, string>,
  work: (server: ServerProcess) => Promise<Result>,
  program?: string,
) {
  const profiler = { NODE_OPTIONS: `--require "${resolve('tests/bench/profiler.cjs')}"` };
  const all = { ...AS_IN_PUBLIC, ...(options.profile && profiler), ...settings };
  const server = await ServerProcess.create(all, program);
  try {
    await server.start();
    return await work(server);
  } finally {
    await server.dispose();
  }
}

export async function profiled<Result>(server: ServerProcess, work: () => Promise<Result>) {
  if (!options.profile) return work();
  process.kill(server.pid, 'SIGUSR2');
  const result = await work();
  server.output = '';
  process.kill(server.pid, 'SIGUSR2');
  // One for the main thread, and one for the search thread.
  const profiles = () => [...server.output.matchAll(/<profile>(.*?)<\/profile>/gs)];
  for (let tries = 0; tries < 600 && profiles().length < 2; tries++) await sleep(50);
  for (const [, profile] of profiles()) console.log(profile);
  return result;
}

const agent = new Agent({ keepAlive: true });

/** A whole answer of the API. Plain `http` leaves more of the shared cores to the server than `fetch`. */
export function get(server: ServerProcess, path: string, token?: string) {
  const headers = { 'accept-encoding': 'br', ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    request(`${server.url}/api${path}`, { agent, headers }, resolve).on('error', reject).end();
  }).then(async (response) => {
    const bytes = await buffer(response);
    const body = String(response.headers['content-encoding'] ? brotliDecompressSync(bytes) : bytes);
    if (response.statusCode !== 200) throw new Error(`${path}: ${response.statusCode} ${body}`);
    return JSON.parse(body);
  });
}
