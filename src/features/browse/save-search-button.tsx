import { BellPlus, BellRing } from 'lucide-react';
import { newId } from '#domain/ids.ts';
import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { sync } from '#src/data/sync.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { Chip } from '#src/ui/chip.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';

export function SaveSearchButton({ query }: { query: SearchQuery }) {
  const t = useText();
  const asMember = useMemberAction();
  const wanted = searchParamsOf({ ...query, sort: undefined }).toString();
  const saved = useDeviceQuery('savedSearches')?.find((search) => search.query === wanted);
  if (!wanted) return null;

  async function toggle() {
    if (saved) return sync.perform({ type: 'deleteSavedSearch', payload: { id: saved.id } });
    await sync.perform({ type: 'saveSearch', payload: { id: newId(), query: wanted } });
    toast.success(t('browse.searchSaved'));
  }

  return (
    <Chip
      icon={saved ? BellRing : BellPlus}
      selected={Boolean(saved)}
      onClick={() => asMember(toggle)}
    >
      {t('browse.saveSearch')}
    </Chip>
  );
}
