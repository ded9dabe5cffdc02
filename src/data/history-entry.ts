import { useSyncExternalStore } from 'react';
import { newId } from '#domain/ids.ts';

/** What the app notes in each entry of the browser's history. It outlives a reload. */
interface HistoryEntry {
  /** Tells two visits to one address apart. */
  key: string;
  /** Back leads to a page of this app. */
  hasPrevious: boolean;
}

let current: HistoryEntry = { key: '', hasPrevious: false };
let isReturn = false;

export const currentEntry = () => current;

/** The entry was reached by Back or Forward within the app. */
export const isReturnVisit = () => isReturn;

/** The whole page was loaded by Back or Forward, for which a browser reuses HTML of any age. */
export function isRestoredDocument(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'back_forward';
}

export function noteInEntry(notes: object): void {
  history.replaceState({ ...history.state, ...notes }, '');
}

function enter(otherwise: HistoryEntry): void {
  current = history.state?.entry ?? otherwise;
  if (!history.state?.entry) noteInEntry({ entry: current });
}

/** Call once, before the app renders. The router announces `pushState` and `replaceState`. */
export function followHistory(): void {
  enter({ key: newId(), hasPrevious: false });
  addEventListener('replaceState', () => enter(current));
  for (const type of ['pushState', 'popstate']) {
    addEventListener(type, () => {
      isReturn = type === 'popstate';
      enter({ key: newId(), hasPrevious: true });
    });
  }
}

function subscribe(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

export function useCanGoBack(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => current.hasPrevious,
    () => false,
  );
}
