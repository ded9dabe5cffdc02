import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { MAX_JSON_BYTES } from '#domain/limits.ts';
import { acceptedLanguages, chooseLocale } from '#domain/locales.ts';
import { SOCKET_PING_INTERVAL_MS, SOCKET_PING_TIMEOUT_MS } from '#domain/timing.ts';
import type { Context } from '../context.ts';
import { isApp } from '../http/from-app.ts';
import { isOwnOrigin } from '../http/origin.ts';
import { appRoom, type Channels, sessionRoom, userRoom } from './channels.ts';
import { socketFailure } from './socket-failure.ts';

/** Attaches both namespaces to the server, and returns what detaches them. */
export async function startSockets(context: Context, server: HttpServer) {
  const io = new Server(server, {
    serveClient: false,
    pingInterval: SOCKET_PING_INTERVAL_MS,
    pingTimeout: SOCKET_PING_TIMEOUT_MS,
    maxHttpBufferSize: MAX_JSON_BYTES,
    allowRequest: (request, decide) => decide(null, isOwnOrigin(context.settings, request.headers)),
  });
  const { DATABASE_URL } = context.settings;
  const nodes = DATABASE_URL
    ? (await import('./join-nodes.ts')).joinNodes(io, DATABASE_URL, context.log)
    : undefined;

  const namespaces = [io.of('/messages'), io.of('/notifications')] as const;
  const [messages, notifications] = namespaces;
  const channels: Channels = {
    messages,
    notifications,
    mayHaveListeners: (room) =>
      nodes?.isAlone() === false || namespaces.some(({ adapter }) => adapter.rooms.has(room)),
  };
  context.channels = channels;

  io.use((_socket, next) => next(new Error('Connect to /messages or /notifications.')));
  for (const namespace of namespaces) {
    namespace.use((socket, next) => void admit(context, socket).then(next));
    namespace.on('connection', (socket) => {
      const { id, sessionId } = socket.data.caller;
      void socket.join([userRoom(id), sessionRoom(sessionId)]);
      if (socket.data.isApp) void socket.join(appRoom(id));
    });
  }
  channels.messages.on('connection', (socket) => {
    for (const module of context.modules) module.onMessagesSocket?.(socket, context);
  });

  return async () => {
    context.channels = undefined;
    // Closing the transports, not the sockets, lets clients reconnect by themselves.
    io.engine.close();
    await nodes?.leave(namespaces);
  };
}

async function admit(context: Context, socket: Socket): Promise<Error | undefined> {
  const { auth, headers } = socket.handshake;
  const locale = chooseLocale(
    typeof auth.locale === 'string' ? auth.locale : undefined,
    acceptedLanguages(headers['accept-language']),
  );
  try {
    const token = typeof auth.token === 'string' ? auth.token : '';
    const caller = await context.authentication.byToken(context, token);
    socket.data = { locale, caller, isApp: isApp(headers, auth.locale) };
  } catch (error) {
    const data = socketFailure(context, error, locale);
    return Object.assign(new Error(data.message), { data });
  }
}
