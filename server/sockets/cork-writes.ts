import type { Server, Socket } from 'socket.io';

/** Events that wait together for one WebSocket leave in one system call, not in one each. */
export function corkWrites(io: Server): void {
  io.engine.on('connection', (connection: Socket['conn']) => {
    // After long polling, the first request's socket is not the one that carries the events.
    if (connection.transport.name !== 'websocket') return;
    const { socket } = connection.request;
    connection.on('flush', () => socket.cork());
    connection.on('drain', () => socket.uncork());
  });
}
