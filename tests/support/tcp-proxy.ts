import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A link to a local port that a test can break, below HTTP and WebSocket alike. */
export async function tcpProxy(port: number) {
  const links = new Set<{ near: Socket; far: Socket }>();
  let state: 'up' | 'down' | 'hanging' = 'up';

  const proxy = createServer((near) => {
    if (state === 'down') return near.destroy();
    const link = { near, far: connect(port, '127.0.0.1') };
    links.add(link);
    const end = () => {
      links.delete(link);
      near.destroy();
      link.far.destroy();
    };
    near.on('error', end).on('close', end);
    link.far.on('error', end);
    if (state === 'up') near.pipe(link.far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  /** Resets every open connection, and gives how many there were. */
  function cut(): number {
    const open = [...links];
    for (const { near } of open) near.resetAndDestroy();
    return open.length;
  }

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    cut,
    setDown(down: boolean) {
      state = down ? 'down' : 'up';
      if (down) cut();
    },
    /** New connections open, and then carry nothing. */
    hang() {
      state = 'hanging';
      cut();
    },
    /** The open connections still carry requests, but no longer their answers. */
    loseReplies() {
      for (const { near, far } of links) far.unpipe(near);
    },
    async close() {
      cut();
      await once(proxy.close(), 'close');
    },
  };
}
