import { expect, test } from 'vitest';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();

test('a long answer is compressed as the caller allows, and says the same', async () => {
  await publishAds(
    server,
    Array.from({ length: 20 }, (_, at) => ({ title: `طاولة خشب ${at}` })),
  );
  const ask = async (encoding: string) => {
    const headers = { 'accept-encoding': encoding };
    const answer = await fetch(`${server.url}/api/listings`, { headers });
    return { encoding: answer.headers.get('content-encoding'), body: await answer.json() };
  };
  const plain = await ask('identity');
  expect(plain).toMatchObject({ encoding: null, body: { total: 20 } });
  expect(await ask('gzip, br')).toEqual({ ...plain, encoding: 'br' });
  expect(await ask('gzip')).toEqual({ ...plain, encoding: 'gzip' });
});

test('the answer to a write is never compressed, as its size could give a token away', async () => {
  const { accessToken } = await server.person();
  const answer = await fetch(`${server.url}/api/listings`, {
    method: 'POST',
    headers: { authorization: `Bearer ${accessToken}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      title: 'Oak table',
      description: 'oak '.repeat(1500),
      price: 1,
      category: 'home',
      city: 'fes',
    }),
  });
  expect([answer.status, answer.headers.get('content-encoding')]).toEqual([201, null]);
});
