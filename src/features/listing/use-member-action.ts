import { useLocation } from 'wouter';
import { useSession } from '#src/features/session/use-session.ts';
import { toast } from '#src/ui/toast.ts';

/** Runs what needs an account, and shows its failure. A guest logs in first, and comes back. */
export function useMemberAction(): (action: () => unknown) => Promise<void> {
  const { user } = useSession();
  const [, navigate] = useLocation();
  return async (action) => {
    const next = location.pathname + location.search;
    if (!user) return navigate(`/login?${new URLSearchParams({ next })}`);
    try {
      await action();
    } catch (error) {
      toast.error((error as Error).message);
    }
  };
}
