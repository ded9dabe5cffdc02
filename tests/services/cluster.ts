import { onTestFinished } from 'vitest';
import { newId } from '#domain/ids.ts';
import { apiClient, connectSocket } from '#tests/support/api-client.ts';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { temporaryStore } from '#tests/support/temporary-store.ts';

/** Server processes that start together on one store, and end with the test. */
export async function startNodes(count: number, settings = {}) {
  const store = await temporaryStore();
  const shared = { DATABASE_URL: store.environment.DATABASE_URL, ...settings };
  const nodes = await Promise.all(
    Array.from({ length: count }, () => ServerProcess.create(shared)),
  );
  onTestFinished(async () => {
    await Promise.all(nodes.map((node) => node.dispose()));
    await store.remove();
  });
  await Promise.all(nodes.map((node) => node.start()));
  return nodes;
}

/** A new account, which can call or connect to any node. */
export async function register(node: ServerProcess) {
  const username = newId();
  const login = { email: `${username}@example.test`, password: 'a long test password' };
  const tokens = await node.api('POST', '/auth/register', { ...login, username });
  return {
    ...login,
    ...tokens,
    on: ({ url }) => apiClient(() => url, tokens.accessToken),
    async connect({ url }, namespace = '/messages') {
      const socket = await connectSocket(url, namespace, tokens.accessToken);
      onTestFinished(() => void socket.close());
      return socket;
    },
  };
}

export async function sellerAndBuyer(node: ServerProcess) {
  const [seller, buyer] = [await register(node), await register(node)];
  const ad = (
    await seller
      .on(node)
      .post('/listings', { title: 'Oak shelf', price: 300, category: 'home', city: 'rabat' })
  ).data;
  return { seller, buyer, ad };
}

export async function wholeThread(client, listingId: string) {
  const messages = [];
  for (let cursor = ''; cursor !== null; ) {
    const { body } = await client.get(`/messages/listing/${listingId}?limit=100&cursor=${cursor}`);
    messages.unshift(...body.data);
    cursor = body.nextCursor;
  }
  return messages;
}
