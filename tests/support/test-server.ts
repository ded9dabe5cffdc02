import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, beforeAll } from 'vitest';
import { newId } from '#domain/ids.ts';
import { openApp } from '#server/app.ts';
import { hashPassword } from '#server/modules/identity/sessions/passwords.ts';
import { startSession, tokensOf } from '#server/modules/identity/sessions/sessions.ts';
import { createUser } from '#server/modules/identity/users/create-user.ts';
import { transact } from '#server/platform/feed/write.ts';
import { readSettings } from '#server/platform/settings.ts';
import { startServer } from '#server/platform/start-server.ts';
import { apiClient, connectSocket } from './api-client.ts';
import { temporaryStore } from './temporary-store.ts';

export const PASSWORD = 'correct horse battery';
const passwordHash = hashPassword(PASSWORD);

/** The real server in this process, on an empty store and a free port. */
export async function startTestServer(environment = {}) {
  const store = await temporaryStore();
  const defaults = { PORT: '0', RATE_LIMITS: 'off', LOG_LEVEL: 'error', ...store.environment };
  let skippedMs = 0;
  const now = () => new Date(Date.now() + skippedMs);
  const start = async (changes = {}) =>
    openApp(readSettings({ ...defaults, ...environment, ...changes }), now);

  let context = await start();
  let running = await startServer(context);
  const url = `http://127.0.0.1:${running.port}`;
  const sockets = [];
  // Titles are numbered, since random letters could sound like a banned word.
  let adNumber = 70_000;

  /** A new session of an account, with a client that calls as it. */
  async function signIn(userId: string) {
    const session = await transact(context, (write) => startSession(write, userId, {}));
    const tokens = await tokensOf(context, session);
    const api = apiClient(() => url, tokens.accessToken);
    return {
      ...tokens.user,
      ...tokens,
      ...api,
      async connect(namespace = '/messages') {
        const socket = await connectSocket(url, namespace, tokens.accessToken);
        sockets.push(socket);
        return socket;
      },
      async postAd(fields = {}) {
        const ad = {
          title: `Oak shelf ${++adNumber}`,
          price: 300,
          category: 'home',
          city: 'rabat',
        };
        const answer = await api.post('/listings', { ...ad, ...fields });
        if (answer.status !== 201) throw new Error(`The ad was refused: ${answer.text}`);
        return answer.data;
      },
    };
  }

  return {
    url,
    guest: apiClient(() => url),
    context: () => context,
    app: () => running.app,
    signIn,
    /** A signed-in account whose password is PASSWORD, made without the cost of hashing it. */
    async person(account = {}) {
      const username = `user_${newId().slice(0, 10)}`;
      const user = { username, email: `${username}@example.test`, role: 'user', locale: 'en-US' };
      const hashed = { ...user, passwordHash: await passwordHash, ...account };
      return signIn((await transact(context, (write) => createUser(write, hashed))).id);
    },
    /** Moves the server's clock on. Tokens expire with it, so sign in again afterwards. */
    skip(ms: number) {
      skippedMs += ms;
    },
    runJobs: () => running.jobs.idle(),
    async restart(changes = {}) {
      await running.stop();
      context = await start({ PORT: String(running.port), ...changes });
      running = await startServer(context);
      // A whole turn of the event loop lets fetch notice that its kept connections have closed.
      await nextTurn();
      await nextTurn();
    },
    async stop() {
      for (const socket of sockets) socket.close();
      await running.stop();
      await store.remove();
    },
  };
}

/** One server for the tests of a file or a describe block. */
export function serverForTests(environment = {}) {
  const server = {} as Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    Object.assign(server, await startTestServer(environment));
  });
  afterAll(() => server.stop());
  return server;
}
