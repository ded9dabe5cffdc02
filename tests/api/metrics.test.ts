import { expect, test } from 'vitest';
import { serverForTests } from '#tests/support/test-server.ts';

const METRICS_TOKEN = 'a-token-of-enough-length';
const server = serverForTests({ METRICS_TOKEN });

test('metrics count requests by route, and need their own token', async () => {
  const admin = await server.person({ role: 'admin' });
  await admin.connect();
  await admin.get('/listings/some-id');
  expect((await admin.get('/metrics')).status).toBe(401);
  const { text } = await server.guest.get('/metrics', { authorization: `Bearer ${METRICS_TOKEN}` });
  expect(text).toContain(
    'joutia_request_seconds_count{method="GET",route="/api/listings/:id",status="404"} 1',
  );
  expect(text).toContain('joutia_sockets 1');
});

test('without a token there are no metrics', async () => {
  await server.restart({ METRICS_TOKEN: '' });
  expect((await server.guest.get('/metrics', { authorization: 'Bearer ' })).status).toBe(404);
});
