import { type ReactNode, useEffect, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { PAUSE_AFTER_LOGIN_MS } from '#domain/timing.ts';
import { isStaff } from '#domain/users/roles.ts';
import { loginPath, nextPath } from '#src/data/session/next-path.ts';
import { session } from '#src/data/session/session.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { ErrorPage } from '#src/features/errors/error-page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import type { AppRoute } from '../routes.ts';
import { waitForAuth } from './auth-readiness.ts';

interface Props {
  access: AppRoute['access'];
  children: ReactNode;
}

export function Guard({ access, children }: Props) {
  if (!access) return children;
  if (access === 'guestOnly') return <GuestOnly>{children}</GuestOnly>;
  return <RequiresAuth access={access}>{children}</RequiresAuth>;
}

/** Someone whose session is still unknown after the wait counts as a guest. */
function useVisitor() {
  const { status, user } = useSession();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    void waitForAuth(() => session.get().status !== 'loading').then(() => setWaited(true));
  }, []);
  return { user, isGuest: !user && (waited || status === 'signed-out') };
}

function RequiresAuth({ access, children }: Props) {
  const { user, isGuest } = useVisitor();

  useEffect(() => {
    const { pathname, search, hash } = location;
    // A logout has already led there.
    if (isGuest && pathname !== '/login') {
      navigate(loginPath(pathname + search + hash), { replace: true });
    }
  }, [isGuest]);

  if (!user) return <Spinner />;
  const lacksRole =
    (access === 'staffOnly' && !isStaff(user.role)) ||
    (access === 'adminOnly' && user.role !== 'admin');
  return lacksRole ? <ErrorPage status={403} /> : children;
}

/** Someone who logs in here sees it succeed before leaving; someone already logged in leaves at once. */
function GuestOnly({ children }: Pick<Props, 'children'>) {
  const { user, isGuest } = useVisitor();
  const signedIn = Boolean(user);
  const [cameAsGuest, setCameAsGuest] = useState(false);
  if (isGuest && !cameAsGuest) setCameAsGuest(true);

  useEffect(() => {
    if (!signedIn) return;
    const leave = () => navigate(nextPath(location.search), { replace: true });
    const timer = setTimeout(leave, cameAsGuest ? PAUSE_AFTER_LOGIN_MS : 0);
    return () => clearTimeout(timer);
  }, [signedIn, cameAsGuest]);

  return cameAsGuest ? children : <Spinner />;
}
