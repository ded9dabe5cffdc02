import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const READY_POLL_MS = 100;

export function findProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).reverse() : [];
  const path = [
    join(homedir(), '.cache/joutia/services/bin'),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...process.env.PATH.split(delimiter),
    '/usr/sbin',
  ]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!path) throw new Error(`${name} is not installed. Run scripts/install-services.sh.`);
  return path;
}

export async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => probe.address().port);
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

export const scratchFolder = (name) => mkdtemp(join(tmpdir(), `joutia-${name}-`));

/** Starts a program that can be stopped and started again. `check` rejects until it is ready. */
export async function startProgram({
  name,
  words,
  folder,
  check,
  stopSignal = 'SIGKILL',
  options,
}) {
  let child;
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const service = {
    async start() {
      let output = '';
      child = spawn(findProgram(name), words, { cwd: folder, ...options });
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => (output = (output + chunk).slice(-4000)));
      }
      while (
        !(await check().then(
          () => true,
          () => false,
        ))
      ) {
        if (!isRunning()) throw new Error(`${name} stopped while starting:\n${output}`);
        await sleep(READY_POLL_MS);
      }
    },
    async stop(signal = stopSignal) {
      if (isRunning() && child.kill(signal)) await once(child, 'exit');
    },
    pid: () => child.pid,
    /** A frozen service still takes connections, and answers none. */
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    async remove() {
      await service.stop();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  await service.start();
  return service;
}
