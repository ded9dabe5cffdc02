import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createPreloadQueue } from './preload-queue.ts';

function pendingQueue() {
  const started = [];
  const preload = createPreloadQueue(
    (item) => new Promise((resolve, reject) => started.push({ item, resolve, reject })),
  );
  return { preload, started, items: () => started.map(({ item }) => item).join('') };
}

test('at most four routes preload at once, each only once', async () => {
  const { preload, started, items } = pendingQueue();
  for (const item of 'aabcdef') preload(item);
  expect(items()).toBe('abcd');
  started[1].resolve();
  await settle();
  expect(items()).toBe('abcde');
});

test('a failed preload can be asked for again', async () => {
  const { preload, started, items } = pendingQueue();
  preload('a');
  started[0].reject(new Error('offline'));
  await settle();
  preload('a');
  expect(items()).toBe('aa');
});
