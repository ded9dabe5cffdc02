import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { reloadOnce } from './chunk-reload.ts';

const reload = vi.fn();

beforeEach(() => {
  const stored = new Map();
  vi.useFakeTimers();
  vi.stubGlobal('location', { reload });
  vi.stubGlobal('sessionStorage', {
    getItem: stored.get.bind(stored),
    setItem: stored.set.bind(stored),
  });
  reload.mockClear();
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test('a failed page chunk reloads once per path within 10 seconds', () => {
  expect(reloadOnce('/sell')).toBe(true);
  vi.advanceTimersByTime(9999);
  expect(reloadOnce('/sell')).toBe(false);
  expect(reloadOnce('/help')).toBe(true);
  vi.advanceTimersByTime(1);
  expect(reloadOnce('/sell')).toBe(true);
  expect(reload).toHaveBeenCalledTimes(3);
});

test('without storage it never reloads, so it cannot loop', () => {
  vi.stubGlobal('sessionStorage', null);
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
  expect(reloadOnce('/sell')).toBe(false);
  expect(reload).not.toHaveBeenCalled();
});
