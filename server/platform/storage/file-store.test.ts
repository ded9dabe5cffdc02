import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { diskStore } from './disk-store.ts';
import { s3Store } from './s3-store.ts';

async function onDisk() {
  const folder = await mkdtemp(join(tmpdir(), 'joutia-store-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return diskStore(join(folder, 'files'));
}

async function s3At(handler, accessKey = 'shop', timeoutMs = undefined) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return s3Store(
    { url: `http://127.0.0.1:${server.address().port}/bucket`, accessKey, secretKey: 'secret' },
    timeoutMs,
  );
}

/** The four calls of S3 that we use, with two keys to a page. */
function bucket() {
  const objects = new Map();
  return async (request, response) => {
    const url = new URL(request.url, 'http://bucket');
    const key = url.pathname.replace('/bucket/', '');
    const refuse = (status, code) =>
      response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
    if (!request.headers.authorization.includes('Credential=shop/'))
      return refuse(403, 'InvalidAccessKeyId');
    if (url.searchParams.has('list-type')) {
      const from = Number(url.searchParams.get('continuation-token'));
      const page = [...objects.keys()].slice(from, from + 2).map((name) => `<Key>${name}</Key>`);
      const next =
        from + 2 < objects.size ? `<NextContinuationToken>${from + 2}</NextContinuationToken>` : '';
      return response.end(page.join('') + next);
    }
    if (request.method === 'GET')
      return objects.has(key) ? response.end(objects.get(key)) : refuse(404, 'NoSuchKey');
    if (request.method === 'PUT') objects.set(key, await buffer(request));
    else objects.delete(key);
    response.end();
  };
}

test.each([
  ['disk', onDisk],
  ['S3', () => s3At(bucket())],
])('files on %s are written, replaced, listed and deleted', async (_name, open) => {
  const store = await open();
  for (const key of ['a/1.webp', 'a/2.webp', 'b/c/3.jpg', 'd'])
    await store.put(key, Buffer.from(key));
  await store.put('a/1.webp', Buffer.from([0, 255]));
  await store.delete('a/2.webp');
  await store.delete('never/there');

  expect(await store.get('a/1.webp')).toEqual(Buffer.from([0, 255]));
  expect(await store.get('a/2.webp')).toBeUndefined();
  const keys = [];
  for await (const key of store.list()) keys.push(key);
  expect(keys.sort()).toEqual(['a/1.webp', 'b/c/3.jpg', 'd']);
  await expect(store.put('a/../../out', Buffer.from('x'))).rejects.toThrow('not a valid file name');
});

test('wrong S3 keys are named, and never taken for a missing file', async () => {
  const store = await s3At(bucket(), 'stranger');
  await expect(store.get('a')).rejects.toThrow(/403 InvalidAccessKeyId.*S3_ACCESS_KEY/);
});

test('an S3 that never answers gives an error that asks the caller to wait, even after a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  const store = await s3At(() => runInNewContext('gc')(), 'shop', 1000);
  await expect(store.get('a')).rejects.toMatchObject({
    status: 503,
    message: expect.stringContaining('did not answer'),
  });
});

test('a reset connection and a busy S3 are each tried again', async () => {
  const mishaps = [
    (request) => request.socket.resetAndDestroy(),
    (_request, response) => response.writeHead(503).end(),
  ];
  const working = bucket();
  const store = await s3At((request, response) => (mishaps.shift() ?? working)(request, response));
  await store.put('a', Buffer.from('kept'));
  expect([mishaps, String(await store.get('a'))]).toEqual([[], 'kept']);
});
