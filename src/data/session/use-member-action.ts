import { useLocation } from 'wouter';
import type { User } from '#domain/users/user.ts';
import { showFailure } from '../show-failure.ts';
import { loginPath, nextPath } from './next-path.ts';
import { onAuthChange } from './session.ts';
import { useSession } from './use-session.ts';

type MemberAction = () => unknown;

interface Options {
  /** Finishes a guest's gesture, once the login that it leads to succeeds. */
  afterLogin?: (user: User) => unknown;
}

let stopWaiting: (() => void) | undefined;

async function attempt(action: MemberAction): Promise<void> {
  try {
    await action();
  } catch (error) {
    showFailure(error);
  }
}

function waitForLogin(returnTo: string, afterLogin: Options['afterLogin']): void {
  stopWaiting?.();
  stopWaiting = onAuthChange((auth) => {
    if (!auth) return;
    stopWaiting?.();
    // Someone who turned back, and logs in later from elsewhere, no longer expects it.
    if (nextPath(location.search) === returnTo) void attempt(() => afterLogin?.(auth.user));
  });
}

/** Runs what needs an account, and shows its failure. A guest logs in first, and comes back. */
export function useMemberAction(): (action: MemberAction, options?: Options) => Promise<void> {
  const { user } = useSession();
  const [, navigate] = useLocation();
  return async (action, { afterLogin } = {}) => {
    if (user) return attempt(action);
    const here = location.pathname + location.search;
    waitForLogin(here, afterLogin);
    navigate(loginPath(here));
  };
}
