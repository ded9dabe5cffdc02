import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { ApiCall } from '#domain/sync/actions.ts';
import { request } from '#src/data/request.ts';
import { staffCall } from './staff-call.ts';
import { RecountBacklog } from './use-backlog.ts';

interface Loaded<Item> {
  path: string;
  pages?: Item[][];
  nextCursor?: string | null;
  error?: string;
}

/** A list from the server. It is never kept on the device: it holds other people's data. */
export function useAdminList<Item extends { id: string }>(path: string) {
  const [loaded, setLoaded] = useState<Loaded<Item>>();
  const recountBacklog = useContext(RecountBacklog);
  const latest = useRef(0);
  const container = useRef<HTMLDivElement>(null);
  const { pages, nextCursor, error } = loaded?.path === path ? loaded : ({} as Loaded<Item>);

  function pageAfter(cursor: string | null | undefined) {
    const query = cursor
      ? `${path.includes('?') ? '&' : '?'}${new URLSearchParams({ cursor })}`
      : '';
    return request<Item[]>({ method: 'GET', path: path + query });
  }

  /** Adds up to `count` pages to those kept. */
  async function load(count: number, kept: Item[][] = []) {
    const turn = ++latest.current;
    const next: Loaded<Item> = { path, pages: [...kept], nextCursor: kept[0] && nextCursor };
    try {
      for (let read = 0; read < count && (read === 0 || next.nextCursor); read++) {
        const page = await pageAfter(next.nextCursor);
        next.pages?.push(page.data);
        next.nextCursor = page.nextCursor;
      }
    } catch (failure) {
      Object.assign(next, { pages, nextCursor, error: (failure as Error).message });
    }
    if (turn === latest.current) setLoaded(next);
  }

  /** As many pages as are shown, so that whoever works down a long list keeps their place. */
  const reload = () => load(pages?.length ?? 1);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `load` is new on each render, and only a new path is a new list
  useEffect(() => void load(1), [path]);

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
    await reload();
    hasActed.current = true;
    return isMade;
  }

  const more = nextCursor ? () => load(1, pages) : undefined;
  return { items: pages?.flat(), error, more, act, container, noteFocus, reload };
}

export type AdminList<Item extends { id: string }> = ReturnType<typeof useAdminList<Item>>;
