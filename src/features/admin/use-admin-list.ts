import { useEffect, useRef, useState } from 'react';
import type { ApiCall } from '#domain/sync/actions.ts';
import { request } from '#src/features/sync/request.ts';
import { toast } from '#src/ui/toast.ts';

interface Loaded<Item> {
  path: string;
  items?: Item[];
  nextCursor?: string | null;
  error?: string;
}

/** A list from the server. It is never kept on the device: it holds other people's data. */
export function useAdminList<Item extends { id: string }>(path: string) {
  const [loaded, setLoaded] = useState<Loaded<Item>>();
  const latest = useRef(0);
  const container = useRef<HTMLDivElement>(null);
  const { items, nextCursor, error } = loaded?.path === path ? loaded : ({} as Loaded<Item>);

  async function load(cursor?: string) {
    const turn = ++latest.current;
    const query = cursor
      ? `${path.includes('?') ? '&' : '?'}${new URLSearchParams({ cursor })}`
      : '';
    const next = await request<Item[]>({ method: 'GET', path: path + query }).then(
      (page) => ({ ...page, items: [...((cursor && items) || []), ...page.data] }),
      ({ message }: Error) => ({ items, nextCursor, error: message }),
    );
    if (turn === latest.current) setLoaded({ ...next, path });
  }

  useEffect(() => void load(), [path]);

  // The button that was pressed often leaves with its row. The keyboard stays in the list.
  const hasActed = useRef(false);
  useEffect(() => {
    if (hasActed.current && document.activeElement === document.body) container.current?.focus();
    hasActed.current = false;
  }, [loaded]);

  /** Makes a change and reads the list again. Resolves with whether it was made. */
  async function act(call: ApiCall): Promise<boolean> {
    const failure = await request(call).then(
      () => undefined,
      (caught: Error) => caught,
    );
    if (failure) toast.error(failure.message);
    hasActed.current = true;
    await load();
    return !failure;
  }

  const more = nextCursor ? () => load(nextCursor) : undefined;
  return { items, error, more, act, container, reload: () => load() };
}

export type AdminList<Item extends { id: string }> = ReturnType<typeof useAdminList<Item>>;
