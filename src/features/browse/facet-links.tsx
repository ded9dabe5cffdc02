import type { FacetCount, SearchQuery } from '#domain/listings/search-query.ts';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { browsePath } from './browse-address.ts';
import { Count } from './counts.tsx';

interface Props {
  options: FacetCount[];
  chosen: string | undefined;
  label(value: string): string;
  /** The search with that value, or without any when it is empty. */
  queryWith(value: string): SearchQuery;
}

/** A few options with their counts. Pressing the chosen one takes it off. */
export function FacetLinks({ options, chosen, label, queryWith }: Props) {
  return (
    <ChipRow wrap>
      {options.map(({ value, ...counted }) => (
        <ChipLink
          key={value}
          href={browsePath(queryWith(value === chosen ? '' : value))}
          rel="nofollow"
          selected={value === chosen}
        >
          <bdi>{label(value)}</bdi> <Count of={counted} />
        </ChipLink>
      ))}
    </ChipRow>
  );
}
