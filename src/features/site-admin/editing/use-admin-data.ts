import { useCallback, useEffect, useState } from 'react';
import { request } from '#src/data/request.ts';

/** An answer that is always asked of the server, and never kept on the device. A new `version` asks again. */
export function useAdminData<Data>(path: string, version?: string) {
  const [data, setData] = useState<Data>();
  const [error, setError] = useState<string>();

  const reload = useCallback(async (): Promise<Data | undefined> => {
    try {
      const answer = await request<Data>({ method: 'GET', path });
      setData(answer.data);
      setError(undefined);
      return answer.data;
    } catch (failure) {
      setError((failure as Error).message);
    }
  }, [path]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the answer depends on the version
  useEffect(() => void reload(), [reload, version]);

  return { data, error, reload };
}

export type AdminData<Data> = ReturnType<typeof useAdminData<Data>>;
