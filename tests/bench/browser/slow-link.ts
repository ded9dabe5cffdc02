import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SLOW_NETWORK } from './phone.ts';

export const NETWORKS = ['fast', 'slow', 'none'] as const;

/** A proxy on loopback. Unlike Chromium's own throttling, it holds for workers and sockets too. */
export async function startLink(serverPort: number) {
  let network: (typeof NETWORKS)[number] = 'fast';
  const open = new Set<Socket>();
  const freeAt = { up: 0, down: 0 };

  function carry(from: Socket, to: Socket, way: keyof typeof freeAt) {
    let lastInLine = Promise.resolve();
    function later(bytes: number, deliver: () => void) {
      freeAt[way] = Math.max(freeAt[way], performance.now());
      if (network === 'slow') freeAt[way] += (1000 * bytes) / SLOW_NETWORK.bytesPerSecond;
      const wait = freeAt[way] + SLOW_NETWORK.roundTripMs / 2 - performance.now();
      const arrival = network === 'slow' ? sleep(wait) : undefined;
      lastInLine = lastInLine.then(() => arrival).then(deliver);
    }
    open.add(from);
    from.on('data', (chunk) => later(chunk.length, () => to.write(chunk)));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      open.delete(from);
      later(0, () => to.end());
    });
  }

  const proxy = createServer((phone) => {
    if (network === 'none') return phone.destroy();
    const server = connect(serverPort, '127.0.0.1');
    carry(phone, server, 'up');
    carry(server, phone, 'down');
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  function use(next: typeof network) {
    network = next;
    for (const socket of open) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    use,
    close() {
      use('none');
      proxy.close();
    },
  };
}
