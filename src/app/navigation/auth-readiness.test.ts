import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { waitForAuth } from './auth-readiness.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function timeWaited(readyAfterMs) {
  const start = Date.now();
  const waited = waitForAuth(() => Date.now() - start >= readyAfterMs).then(
    () => Date.now() - start,
  );
  await vi.runAllTimersAsync();
  return waited;
}

test('the guards poll for auth readiness every 25 ms', async () => {
  expect([await timeWaited(0), await timeWaited(1), await timeWaited(26)]).toEqual([0, 25, 50]);
});

test('the guards wait up to 10 seconds for auth readiness', async () => {
  expect(await timeWaited(Number.POSITIVE_INFINITY)).toBe(10_000);
});
