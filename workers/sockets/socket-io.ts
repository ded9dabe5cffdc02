import { Manager } from 'socket.io-client';
import { SOCKET_CONNECT_TIMEOUT_MS } from '#domain/timing.ts';
import type { Platform } from '../platform.ts';

/** Both namespaces share one connection, which closes when neither uses it. */
export function socketOpener(origin: string): Platform['openSocket'] {
  const manager = new Manager(origin, {
    autoConnect: false,
    reconnection: false,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: SOCKET_CONNECT_TIMEOUT_MS,
  });
  return (namespace, auth) => {
    const socket = manager.socket(namespace);
    socket.auth = auth;
    socket.connect();
    return {
      on: (event, listener) => void socket.on(event, listener as () => void),
      emit: (event, payload) => void socket.emit(event, payload),
      close() {
        socket.off();
        // What was not sent must not leave later, on a connection of another session.
        socket.sendBuffer = [];
        socket.receiveBuffer = [];
        socket.disconnect();
      },
      transport: () => manager.engine.transport.name,
    };
  };
}
