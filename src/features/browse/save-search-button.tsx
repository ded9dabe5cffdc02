import { BellPlus, BellRing } from 'lucide-react';
import { newId } from '#domain/ids.ts';
import { MAX_SAVED_SEARCHES } from '#domain/limits.ts';
import type { SavedSearch } from '#domain/listings/saved-search.ts';
import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';
import { request } from '#src/data/request.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { sync } from '#src/data/sync.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { Chip } from '#src/ui/chip.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';

/** Just after a login, the device has no copy of them yet. */
const fetchSavedSearches = async () =>
  (await request<SavedSearch[]>({ method: 'GET', path: '/saved-searches' })).data;

export function SaveSearchButton({ query }: { query: SearchQuery }) {
  const t = useText();
  const asMember = useMemberAction();
  const wanted = searchParamsOf({ ...query, sort: undefined }).toString();
  const searches = useDeviceQuery('savedSearches');
  const saved = searches?.find((search) => search.query === wanted);
  if (!wanted) return null;

  /** The outbox answers before the server does, so the limit is checked here too. */
  async function save(held: SavedSearch[] | undefined) {
    const others = (held ?? (await fetchSavedSearches())).filter(({ query }) => query !== wanted);
    if (others.length >= MAX_SAVED_SEARCHES) {
      return toast.error(t('browse.tooManySearches', { most: MAX_SAVED_SEARCHES }));
    }
    await sync.perform({ type: 'saveSearch', payload: { id: newId(), query: wanted } });
    toast.success(t('browse.searchSaved'));
  }

  const toggle = () =>
    saved ? sync.perform({ type: 'deleteSavedSearch', payload: { id: saved.id } }) : save(searches);

  return (
    <Chip
      icon={saved ? BellRing : BellPlus}
      selected={Boolean(saved)}
      onClick={() => asMember(toggle, { afterLogin: () => save(undefined) })}
    >
      {t(saved ? 'browse.savedSearch' : 'browse.saveSearch')}
    </Chip>
  );
}
