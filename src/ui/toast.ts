import { TOAST_LIFE_MS } from '#domain/timing.ts';
import { createStore } from './store.ts';
import type { TextValues } from './texts/use-text.ts';

/** Ready words, or a text id for callers outside React. */
export type ToastText = string | { id: string; values?: TextValues };

export interface Toast {
  key: number;
  tone: 'success' | 'error' | 'info';
  text: ToastText;
}

export const toasts = createStore<Toast[]>([]);
const clocks = new Map<number, { leftMs: number; since: number; timer?: number }>();
let lastKey = 0;

export function dismissToast(key: number): void {
  pauseToast(key);
  clocks.delete(key);
  toasts.set(toasts.get().filter((shown) => shown.key !== key));
}

export function pauseToast(key: number): void {
  const clock = clocks.get(key);
  if (clock?.timer === undefined) return;
  clearTimeout(clock.timer);
  clock.timer = undefined;
  clock.leftMs -= Date.now() - clock.since;
}

export function resumeToast(key: number): void {
  const clock = clocks.get(key);
  if (!clock || clock.timer !== undefined) return;
  clock.since = Date.now();
  clock.timer = Number(setTimeout(() => dismissToast(key), clock.leftMs));
}

function show(tone: Toast['tone'], text: ToastText): void {
  const same = toasts.get().find((shown) => JSON.stringify(shown.text) === JSON.stringify(text));
  if (same) dismissToast(same.key);
  const key = ++lastKey;
  clocks.set(key, { leftMs: TOAST_LIFE_MS, since: Date.now() });
  toasts.set([...toasts.get(), { key, tone, text }]);
  resumeToast(key);
}

export const toast = {
  success: (text: ToastText) => show('success', text),
  error: (text: ToastText) => show('error', text),
  info: (text: ToastText) => show('info', text),
};
