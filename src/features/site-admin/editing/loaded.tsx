import type { ReactNode } from 'react';
import { RetryNotice } from '#src/ui/retry-notice.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { type AdminData, useAdminData } from './use-admin-data.ts';

interface Props<Data> {
  path: string;
  children(data: Data, reload: AdminData<Data>['reload']): ReactNode;
}

export function Loaded<Data>({ path, children }: Props<Data>) {
  const { data, error, reload } = useAdminData<Data>(path);
  if (data !== undefined) return children(data, reload);
  return error ? <RetryNotice message={error} retry={reload} /> : <Spinner />;
}
