import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pauseToast, resumeToast, toast, toasts } from './toast.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.runAllTimers().useRealTimers());

test('a toast lasts 3 seconds', () => {
  toast.success('Saved');
  vi.advanceTimersByTime(2999);
  expect(toasts.get()).toMatchObject([{ tone: 'success', text: 'Saved' }]);
  vi.advanceTimersByTime(1);
  expect(toasts.get()).toEqual([]);
});

test('a toast pauses on hover, then lives out the time it had left', () => {
  toast.error('Failed');
  const [{ key }] = toasts.get();
  vi.advanceTimersByTime(1000);
  pauseToast(key);
  vi.advanceTimersByTime(60_000);
  resumeToast(key);
  vi.advanceTimersByTime(1999);
  expect(toasts.get()).toHaveLength(1);
  vi.advanceTimersByTime(1);
  expect(toasts.get()).toEqual([]);
});

test('the same words twice make one toast', () => {
  toast.error({ id: 'ui.loadFailed' });
  toast.error({ id: 'ui.loadFailed' });
  toast.info('Other');
  expect(toasts.get()).toHaveLength(2);
});
