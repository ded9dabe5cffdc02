import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startTestServer } from '../support/test-server.ts';

test('a server that is still connecting to its database can be stopped', async () => {
  const server = await startTestServer();
  for (const ms of [0, 2, 8, 32]) {
    await sleep(ms);
    await server.restart();
  }
  expect((await server.guest.get('/health')).status).toBe(200);
  await server.stop();
});
