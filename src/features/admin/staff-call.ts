import type { ApiCall } from '#domain/sync/actions.ts';
import { request } from '#src/data/request.ts';
import { toast } from '#src/ui/toast.ts';

/** Makes a change, and shows why if it fails. Resolves with whether it was made. */
export function staffCall(call: ApiCall): Promise<boolean> {
  return request(call).then(
    () => true,
    (failure: Error) => {
      toast.error(failure.message);
      return false;
    },
  );
}
