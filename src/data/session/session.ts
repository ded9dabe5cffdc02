import { storeKey } from '#domain/storage-keys.ts';
import type { AuthData, SignOutReason } from '#domain/sync/auth-data.ts';
import type { User } from '#domain/users/user.ts';
import { createStore } from '#src/ui/store.ts';
import { AuthStore } from './auth-store.ts';
import { webStorage } from './web-storage.ts';

export type Session =
  { status: 'loading' | 'signed-out'; user: null } | { status: 'signed-in'; user: User };

export const LOADING: Session = { status: 'loading', user: null };
export const session = createStore<Session>(LOADING);

type AuthListener = (auth: AuthData | null, reason?: SignOutReason) => void;
const listeners = new Set<AuthListener>();
let store: AuthStore | undefined;

/** Hears of every login, refresh and sign-out. `reason` says why a session ended. */
export function onAuthChange(listener: AuthListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function publish(auth: AuthData | null): void {
  const next: Session = auth
    ? { status: 'signed-in', user: auth.user }
    : { status: 'signed-out', user: null };
  if (JSON.stringify(next) !== JSON.stringify(session.get())) session.set(next);
}

/** In the browser only. The first call reads the stored session and starts to watch it. */
export function authStore(): AuthStore {
  if (store) return store;
  const tabs = new BroadcastChannel(storeKey('session'));
  const opened = new AuthStore({
    local: webStorage('localStorage'),
    session: webStorage('sessionStorage'),
    tellTabs: (news) => tabs.postMessage(news),
    wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    onChange(auth, reason) {
      publish(auth);
      for (const listener of listeners) listener(auth, reason);
    },
  });
  store = opened;
  tabs.onmessage = ({ data }) => opened.hear(data);
  const look = () => (opened.current ? opened.reread() : void opened.newest());
  addEventListener('storage', look);
  addEventListener('focus', look);
  if (opened.current) publish(opened.current);
  else void opened.newest().then(publish);
  return opened;
}
