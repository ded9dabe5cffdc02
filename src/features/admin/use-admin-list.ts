import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { ApiCall } from '#domain/sync/actions.ts';
import { request } from '#src/features/sync/request.ts';
import { staffCall } from './staff-call.ts';
import { RecountBacklog } from './use-backlog.ts';

interface Loaded<Item> {
  path: string;
  items?: Item[];
  nextCursor?: string | null;
  error?: string;
}

/** A list from the server. It is never kept on the device: it holds other people's data. */
export function useAdminList<Item extends { id: string }>(path: string) {
  const [loaded, setLoaded] = useState<Loaded<Item>>();
  const recountBacklog = useContext(RecountBacklog);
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

  // The button that was pressed often leaves with its row. The keyboard goes on from the next row,
  // once any dialog has closed.
  const focusedRow = useRef(0);
  const hasActed = useRef(false);
  const rows = () => Array.from(container.current?.querySelectorAll('li') ?? []);
  const noteFocus = () => {
    focusedRow.current = rows().findIndex((row) => row.contains(document.activeElement));
  };
  useLayoutEffect(() => {
    if (!hasActed.current || document.querySelector('dialog[open]')) return;
    hasActed.current = false;
    if (document.activeElement !== document.body) return;
    (rows()[focusedRow.current] ?? container.current)?.focus();
  });

  /** Makes a change and reads the list again. Resolves with whether it was made. */
  async function act(call: ApiCall): Promise<boolean> {
    const isMade = await staffCall(call);
    recountBacklog();
    await load();
    hasActed.current = true;
    return isMade;
  }

  const more = nextCursor ? () => load(nextCursor) : undefined;
  return { items, error, more, act, container, noteFocus, reload: () => load() };
}

export type AdminList<Item extends { id: string }> = ReturnType<typeof useAdminList<Item>>;
