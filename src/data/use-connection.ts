import { useSyncExternalStore } from 'react';
import { createStore } from '#src/ui/store.ts';
import type { Connection } from '#workers/sync-api.ts';
import { onSyncEvent } from './events.ts';

const STARTING: Connection = {
  online: true,
  messages: 'disconnected',
  notifications: 'disconnected',
  quality: 'poor',
  realtimeUnavailable: false,
};

const connection = createStore(STARTING);
onSyncEvent('connection', (event) => {
  const isNew = JSON.stringify(event.connection) !== JSON.stringify(connection.get());
  if (isNew) connection.set(event.connection);
});

export function useConnection(): Connection {
  return useSyncExternalStore(connection.subscribe, connection.get, () => STARTING);
}
