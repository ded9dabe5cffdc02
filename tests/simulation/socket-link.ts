import { EventEmitter } from 'node:events';
import { newId } from '#domain/ids.ts';
import { SOCKET_PING_INTERVAL_MS, SOCKET_PING_TIMEOUT_MS } from '#domain/timing.ts';
import { AS_APP } from '#tests/support/api-client.ts';

// Packet types of the socket.io protocol.
const CONNECT = '0';
const DISCONNECT = '1';
const EVENT = '2';
const CONNECT_ERROR = '4';

const ANSWERS = {
  connect: ['connect', 'connect_error'],
  send_message: ['message_sent', 'message_error'],
  join_conversation: ['conversation_messages', 'conversation_error'],
};

/** A socket to the real socket.io server, over a link in memory in place of a WebSocket. */
export function openSocket(link, namespace, auth, inTab) {
  const { time, server, without } = link.world;
  const listeners = new EventEmitter();
  const answers = new EventEmitter();
  let isCut = false;
  let isConnected = false;
  /** When the last frame each way arrives: only a fault lets another overtake it. */
  const arrival = { up: 0, down: 0 };

  const serverEnd = Object.assign(new EventEmitter(), {
    id: newId(),
    protocol: 4,
    readyState: 'open',
    request: { headers: AS_APP, connection: {} },
    transport: { writable: true, name: 'websocket' },
    close: () => connection.cut(),
    write(frame) {
      const [name, ...args] = eventOf(frame);
      answers.emit(name);
      carry('down', name, () => hear(name, ...args));
    },
  });

  function eventOf(frame) {
    const data = frame.slice(`0${namespace},`.length);
    if (frame[0] === CONNECT) return ['connect'];
    if (frame[0] === CONNECT_ERROR) return ['connect_error', JSON.parse(data)];
    if (frame[0] === DISCONNECT) return ['disconnect', 'io server disconnect'];
    return JSON.parse(without === 'deduplication' ? data.replaceAll(/~\w+"/g, '"') : data);
  }

  const hear = (name, ...args) =>
    inTab(() => {
      isConnected ||= name === 'connect';
      listeners.emit(name, ...args);
    });

  function carry(way, name, arrive) {
    if (isCut) return;
    const fate = link.fateOf(`${way} ${name === 'connect' ? `connect ${namespace}` : name}`);
    if (fate === 'hang') return;
    if (fate === 'go-silent') return connection.cut({ silently: true });
    if (fate === 'refuse' || fate === 'portal') return connection.cut();
    const isHandshake = name.includes('connect');
    const delay = link.delayOf(isHandshake ? 'pass' : fate);
    if (fate === 'slow' && !isHandshake) return time.after(delay, arrive);
    arrival[way] = Math.max(arrival[way], time.now + delay);
    time.after(arrival[way] - time.now, arrive);
    if (fate === 'duplicate' && !isHandshake) time.after(link.delayOf('slow'), arrive);
  }

  /** The server's work on a frame ends with its answer. */
  function serve(name, frame) {
    if (serverEnd.readyState !== 'open') return;
    const endings = ANSWERS[name] ?? [];
    const answered = (resolve) => {
      for (const ending of [...endings, 'disconnect', 'closed']) answers.once(ending, resolve);
    };
    if (endings.length > 0)
      time.track(new Promise(answered).then(() => answers.removeAllListeners()));
    serverEnd.emit('data', frame);
  }

  const connection = {
    /** Silently, the device finds out only when the pings fail. */
    cut({ silently = false } = {}) {
      if (isCut) return;
      isCut = true;
      link.connections.delete(connection);
      serverEnd.readyState = 'closed';
      serverEnd.emit('close', 'transport close');
      answers.emit('closed');
      const noticedMs = silently ? SOCKET_PING_INTERVAL_MS + SOCKET_PING_TIMEOUT_MS : 10;
      time.after(noticedMs, () => {
        if (isConnected) hear('disconnect', 'transport close');
        else hear('connect_error', {});
      });
    },
  };

  link.connections.add(connection);
  server.context().channels.messages.server.onconnection(serverEnd);
  const hello = `${CONNECT}${namespace},${JSON.stringify(auth)}`;
  carry('up', 'connect', () => serve('connect', hello));

  return {
    on: (name, listener) => listeners.on(name, listener),
    emit(name, payload) {
      carry('up', name, () => {
        // Each arrival under an id of its own looks like a new message to the server.
        const disguised = without === 'deduplication' && name === 'send_message';
        const sent = disguised
          ? { ...payload, clientId: `${payload.clientId}~${newId()}` }
          : payload;
        serve(name, `${EVENT}${namespace},${JSON.stringify([name, sent])}`);
      });
    },
    close() {
      listeners.removeAllListeners();
      connection.cut();
    },
    transport: () => 'websocket',
  };
}
