import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { giveWay, urgently } from './give-way.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

function stepsBehindUrgentWork() {
  let finish: () => void;
  const urgent = urgently(new Promise<void>((resolve) => (finish = resolve)));
  const gone: string[] = [];
  const steps = Promise.all(['a', 'b'].map((name) => giveWay().then(() => gone.push(name))));
  return { finish, urgent, gone, steps };
}

test('steps wait for urgent work, then go in order, one in each turn', async () => {
  const { finish, urgent, gone, steps } = stepsBehindUrgentWork();
  for (let turn = 0; turn < 5; turn++) await nextTurn();
  expect(gone).toEqual([]);
  finish();
  await urgent;
  await nextTurn();
  expect(gone).toEqual(['a']);
  await steps;
  expect(gone).toEqual(['a', 'b']);
});

test('urgent work that never ends does not stop the steps', async () => {
  const { finish, urgent, gone, steps } = stepsBehindUrgentWork();
  await nextTurn();
  vi.advanceTimersByTime(100);
  await steps;
  expect(gone).toEqual(['a', 'b']);
  finish();
  await urgent;
});
