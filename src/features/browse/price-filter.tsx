import { useId } from 'react';
import { useSearchParams } from 'wouter';
import type { FacetCount, SearchQuery } from '#domain/listings/search-query.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { withAnyPrice } from '#domain/search/widenings.ts';
import { usePriceReading } from '#src/features/forms/use-price-reading.ts';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import { FacetLinks } from './facet-links.tsx';
import { FilterForm } from './filter-form.tsx';
import styles from './filters.module.css';
import { endsOf } from './read-filters.ts';
import { useDraft } from './use-draft.ts';
import { useFilterWords } from './use-filter-words.ts';

interface ReadingProps {
  typed: string;
  name: 'minPrice' | 'maxPrice';
  query: SearchQuery;
}

/** How a typed price was read, or the question that it raises. */
function Reading({ typed, name, query }: ReadingProps) {
  const market = useMarket();
  const priceText = usePriceText();
  const readingOf = usePriceReading();
  const price = parsePrice(typed, market.currency);
  if (price.kind === 'on_request') return null;
  // Plain figures need no echo.
  if (price.kind === 'amount' && String(price.amount) === typed.trim()) return null;
  return (
    <>
      <p className={price.kind === 'invalid' ? styles.problem : undefined}>{readingOf(price)}</p>
      {price.kind === 'ambiguous' && price.choices.length > 0 && (
        <ChipRow wrap>
          {price.choices.map((amount) => (
            <ChipLink key={amount} href={browsePath({ ...query, [name]: amount })}>
              <bdi>{priceText(amount)}</bdi>
            </ChipLink>
          ))}
        </ChipRow>
      )}
    </>
  );
}

export function PriceFilter({ query, bands }: { query: SearchQuery; bands: FacetCount[] }) {
  const t = useText();
  const market = useMarket();
  const readingId = useId();
  const { priceRange } = useFilterWords();
  const [params] = useSearchParams();
  const [min, setMin] = useDraft(params.get('minPrice') ?? '');
  const [max, setMax] = useDraft(params.get('maxPrice') ?? '');
  const field = { type: 'text', autoComplete: 'off', 'aria-describedby': readingId };

  function inBand(band: string): SearchQuery {
    const [minPrice, maxPrice] = endsOf(band).map((end) => (end ? Number(end) : undefined));
    return { ...withAnyPrice(market, query), minPrice, maxPrice };
  }

  return (
    <fieldset>
      <legend>{t('browse.price')}</legend>
      <FilterForm
        rest={{ ...query, minPrice: undefined, maxPrice: undefined }}
        className={styles.pair}
      >
        <TextField
          {...field}
          name="minPrice"
          label={t('browse.min')}
          value={min}
          onChange={(event) => setMin(event.target.value)}
        />
        <TextField
          {...field}
          name="maxPrice"
          label={t('browse.max')}
          value={max}
          onChange={(event) => setMax(event.target.value)}
        />
      </FilterForm>
      <div id={readingId} aria-live="polite" className={styles.reading}>
        <Reading typed={min} name="minPrice" query={query} />
        <Reading typed={max} name="maxPrice" query={query} />
      </div>
      {bands.length > 1 && (
        <details className={styles.bands}>
          <summary>{t('browse.price.bands')}</summary>
          <FacetLinks
            options={bands}
            chosen={[query.minPrice, query.maxPrice].join('..')}
            label={priceRange}
            queryWith={inBand}
          />
        </details>
      )}
    </fieldset>
  );
}
