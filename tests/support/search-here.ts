// Stands in for the search pool where a test shrinks the index's constants, which a thread would not see.
import { Mirror } from '#server/modules/search/segments/mirror.ts';
import { TASKS } from '#server/modules/search/thread/tasks.ts';

const indexes = new WeakMap();

export function indexOf(context) {
  const { store, db } = context;
  if (!indexes.has(context)) indexes.set(context, { store, db, mirror: new Mirror(db) });
  return indexes.get(context);
}

export const onSearchThread = (context, name, ...args) => TASKS[name](indexOf(context), ...args);

export async function stopSearchThread() {}
