import { useSyncExternalStore } from 'react';
import { authStore, LOADING, type Session, session } from './session.ts';

function subscribe(listener: () => void): () => void {
  const stop = session.subscribe(listener);
  authStore();
  return stop;
}

/** 'loading' on the server, while hydrating, and while other tabs are asked for their session. */
export function useSession(): Session {
  return useSyncExternalStore(subscribe, session.get, () => LOADING);
}
