import { type SearchQuery, SORTS } from '#domain/listings/search-query.ts';
import { Select } from '#src/ui/select.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { FilterForm } from './filter-form.tsx';
import { useDraft } from './use-draft.ts';

export function SortSelect({ query, className }: { query: SearchQuery; className?: string }) {
  const t = useText();
  const offered = SORTS.filter(
    (sort) =>
      (sort !== 'relevance' || query.q) && (sort !== 'distance' || query.near || query.city),
  );
  const wanted = query.sort ?? (query.near && 'distance');
  const [sort, setSort] = useDraft(offered.find((it) => it === wanted) ?? offered[0] ?? '');
  return (
    <FilterForm rest={{ ...query, sort: undefined }} className={className}>
      <Select
        name="sort"
        label={t('browse.sort')}
        hideLabel
        value={sort}
        onChange={(event) => setSort(event.target.value)}
      >
        {offered.map((option) => (
          <option key={option} value={option}>
            {t(`browse.sort.${option}`)}
          </option>
        ))}
      </Select>
    </FilterForm>
  );
}
