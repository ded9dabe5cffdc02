import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to PostgreSQL on which a test can hold up, or silently kill, the connections of the relay. */
export async function relayLink(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const links = [];
  const waiting = [];
  let isHeld = false;

  const proxy = createServer((near) =>
    near.once('data', (startup) => {
      const link = { near, far: connect(Number(target.port), target.hostname), listens: false };
      links.push(link);
      near.on('error', () => link.far.destroy());
      link.far.on('error', () => near.destroy());
      function carry() {
        link.far.write(startup);
        near.pipe(link.far).pipe(near);
        near.on('data', (bytes) => (link.listens ||= bytes.includes('LISTEN')));
      }
      if (isHeld && startup.includes('joutia-relay')) waiting.push(carry);
      else carry();
    }),
  ).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => {
    for (const { near, far } of links) for (const end of [near, far]) end.destroy();
    proxy.close();
  });

  const listeners = () => links.filter(({ listens }) => listens);
  return {
    url: databaseUrl.replace(target.port, proxy.address().port),
    listeners,
    waiting,
    hold() {
      isHeld = true;
    },
    letThrough() {
      isHeld = false;
      for (const carry of waiting.splice(0)) carry();
    },
    /** Nothing is closed: the bytes just stop, as behind a firewall that forgot the connection. */
    silenceListeners() {
      for (const { near, far } of listeners()) {
        near.unpipe(far);
        far.unpipe(near);
      }
    },
  };
}
