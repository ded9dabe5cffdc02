import { useLocation } from 'wouter';
import { loginPath } from '#src/features/session/next-path.ts';
import { useSession } from '#src/features/session/use-session.ts';
import { showFailure } from '#src/features/sync/show-failure.ts';

/** Runs what needs an account, and shows its failure. A guest logs in first, and comes back. */
export function useMemberAction(): (action: () => unknown) => Promise<void> {
  const { user } = useSession();
  const [, navigate] = useLocation();
  return async (action) => {
    if (!user) return navigate(loginPath(location.pathname + location.search));
    try {
      await action();
    } catch (error) {
      showFailure(error);
    }
  };
}
