import type { Server, Socket } from 'socket.io';

type Connection = Socket['conn'];

/** Engine.io has no setting for this: it would send the first event alone, and the others after it. */
function flushOnceATurn(connection: Connection) {
  const inner = connection as unknown as { flush(): void };
  const flush = inner.flush.bind(connection);
  let isDue = false;
  const flushNow = () => {
    isDue = false;
    flush();
  };
  inner.flush = () => {
    if (!isDue) process.nextTick(flushNow);
    isDue = true;
  };
}

/** The events of one turn leave for each WebSocket in one system call, not in one each. */
export function corkWrites(io: Server): void {
  io.engine.on('connection', (connection: Connection) => {
    // After long polling, the first request's socket is not the one that carries the events.
    if (connection.transport.name !== 'websocket') return;
    const { socket } = connection.request;
    connection.on('flush', () => socket.cork());
    connection.on('drain', () => socket.uncork());
    flushOnceATurn(connection);
  });
}
