import type { ApiCall } from '#domain/sync/actions.ts';
import type { Decision } from '#domain/trust/moderation.ts';
import { request } from '#src/data/request.ts';
import { toast } from '#src/ui/toast.ts';

const underWay = new Map<string, Promise<boolean>>();

/**
 * Makes a change, and shows why if it fails, in whole or in part. Resolves with whether any of it
 * was made. The same call made again before its answer, as on a slow network, is sent once.
 */
export function staffCall(call: ApiCall): Promise<boolean> {
  const key = JSON.stringify(call);
  const made = underWay.get(key) ?? send(call).finally(() => underWay.delete(key));
  underWay.set(key, made);
  return made;
}

async function send(call: ApiCall): Promise<boolean> {
  try {
    const { data, skipped = [] } = (await request(call)) as Partial<Decision>;
    for (const code of new Set(skipped.map(({ code }) => code))) {
      const count = skipped.filter((ad) => ad.code === code).length;
      toast.error({ id: `admin.skipped.${code}`, values: { count } });
    }
    return skipped.length === 0 || Boolean(data?.length);
  } catch (failure) {
    toast.error((failure as Error).message);
    return false;
  }
}
