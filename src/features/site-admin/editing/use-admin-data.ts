import { useCallback, useEffect, useState } from 'react';
import { request } from '#src/data/request.ts';

/** An answer that is always asked of the server, and never kept on the device. */
export function useAdminData<Data>(path: string) {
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
  useEffect(() => void reload(), [reload]);

  return { data, error, reload };
}

export type AdminData<Data> = ReturnType<typeof useAdminData<Data>>;
