import { useEffect, useSyncExternalStore } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { SignOutReason } from '#domain/sync/auth-data.ts';
import { afterFirstPaint } from '#src/data/after-first-paint.ts';
import { errorWords } from '#src/data/error-wording.ts';
import { onSyncEvent } from '#src/data/events.ts';
import { logOutWarning } from '#src/data/log-out.ts';
import { onAuthChange } from '#src/data/session/session.ts';
import { sync } from '#src/data/sync.ts';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';

const LogOutWarning = lazyPart(
  () => import('#src/features/outbox/log-out-warning.tsx').then((module) => module.LogOutWarning),
  ['outbox'],
);

function leave(reason: SignOutReason): void {
  if (reason === 'logout') toast.success({ id: 'session.loggedOut' });
  if (reason === 'password-reset') toast.success({ id: 'session.passwordReset' });
  if (reason === 'expired') toast.error({ id: 'error.session_expired' });
  const { pathname, search } = location;
  // The login page says it, since a toast is gone before someone who was away comes back.
  if (reason === 'suspended') navigate('/login?suspended');
  if (reason === 'suspended' || pathname === '/login') return;
  const next = reason === 'expired' ? `?${new URLSearchParams({ next: pathname + search })}` : '';
  navigate(`/login${next}`);
}

/** Mounted once. Starts the worker after first paint, and sees the user out when a session ends. */
export function SyncBridge() {
  const t = useText();
  const { locale } = useLocale();
  const unsent = useSyncExternalStore(logOutWarning.subscribe, logOutWarning.get, () => 0);

  useEffect(() => errorWords.set(t), [t]);
  useEffect(() => onAuthChange((_, reason) => reason && leave(reason)), []);
  useEffect(() => onSyncEvent('rate-limited', () => toast.info({ id: 'error.retrying' })), []);
  useEffect(() => {
    afterFirstPaint()
      .then(() => sync.setLocale(locale))
      .catch(console.warn);
  }, [locale]);

  return unsent > 0 ? <LogOutWarning count={unsent} /> : null;
}
