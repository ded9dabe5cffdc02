import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { type Change, type FeedPlace, LIST_PATHS, placeOf } from '#domain/sync/changes.ts';
import { deviceError } from '#domain/sync/sync-error.ts';
import type { Send } from '../api/client.ts';
import { conversationOf, listOf, notificationOf, userOf } from '../api/normalise.ts';

type Listed = keyof typeof LIST_PATHS;

const NORMALISERS: Partial<Record<Listed, (raw: unknown) => { id: string }>> = {
  conversation: conversationOf,
  notification: notificationOf,
};

/** An answer of GET /sync without a cursor did not come from our server. */
export function placeIn(page: unknown): FeedPlace {
  const place = placeOf((page as { cursor?: string } | null)?.cursor ?? '');
  if (!place) throw deviceError('network');
  return place;
}

/** The cursor is taken first: whatever changes while the lists load is then replayed. */
export async function fetchSnapshot(send: Send): Promise<{ at: FeedPlace; changes: Change[] }> {
  const at = placeIn((await send({ method: 'GET', path: '/sync' })).data);
  const lists = await Promise.all([
    send({ method: 'GET', path: '/users/profile' }).then(({ data }): Change[] => {
      const value = userOf(data);
      return [{ position: at.position, entity: 'profile', id: value.id, value }];
    }),
    ...(Object.keys(LIST_PATHS) as Listed[]).map(async (entity) => {
      const normalise = NORMALISERS[entity] ?? ((raw) => raw as { id: string });
      const values = (await fetchAll(send, LIST_PATHS[entity])).map(normalise);
      return values.map(
        (value) => ({ position: at.position, entity, id: value.id, value }) as Change,
      );
    }),
  ]);
  return { at, changes: lists.flat() };
}

async function fetchAll(send: Send, path: string): Promise<unknown[]> {
  const items: unknown[] = [];
  const params = new URLSearchParams({ limit: `${MAX_PAGE_SIZE}` });
  for (;;) {
    const { data, nextCursor } = await send({ method: 'GET', path: `${path}?${params}` });
    items.push(...listOf(data));
    if (!nextCursor) return items;
    params.set('cursor', nextCursor);
  }
}
