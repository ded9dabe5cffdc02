import { type ChangeEvent, type FocusEvent, type FormEvent, type ReactNode, use } from 'react';
import { useLocation } from 'wouter';
import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';
import type { Market } from '#domain/market/market.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { Button } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import { HiddenFields } from './hidden-fields.tsx';
import { readFilters } from './read-filters.ts';
import { TypedSearchListener } from './typed-search.ts';

interface Props {
  /** The parts of the search that its fields do not ask about. */
  rest: SearchQuery;
  className?: string;
  children: ReactNode;
}

const isUnclear = (market: Market, price: string | null) =>
  ['ambiguous', 'invalid'].includes(parsePrice(price ?? '', market.currency).kind);

/** The search that the fields ask for, unless it is unclear or already on screen. */
function changedSearch(market: Market, form: HTMLFormElement): SearchQuery | undefined {
  const typed = new URLSearchParams([...new FormData(form)] as string[][]);
  if (isUnclear(market, typed.get('minPrice')) || isUnclear(market, typed.get('maxPrice')))
    return undefined;
  const [query, shown] = [
    readFilters(market, typed),
    readFilters(market, new URLSearchParams(location.search)),
  ];
  return browsePath(query) === browsePath({ ...shown, shop: query.shop }) ? undefined : query;
}

/**
 * Fields that change a search. A choice applies at once, and a typed value on Enter or on leaving
 * the form. Without JavaScript it is a plain form with a button.
 */
export function FilterForm({ rest, className, children }: Props) {
  const t = useText();
  const market = useMarket();
  const [, navigate] = useLocation();
  const onTyped = use(TypedSearchListener);

  function apply(form: HTMLFormElement) {
    const query = changedSearch(market, form);
    onTyped(undefined);
    if (query) navigate(browsePath(query));
  }

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    apply(event.currentTarget);
  }

  function change({ target, currentTarget }: ChangeEvent<HTMLFormElement>) {
    if (target.matches('select, [type=checkbox]')) apply(currentTarget);
    else onTyped(changedSearch(market, currentTarget));
  }

  function applyTyped({ target, relatedTarget, currentTarget }: FocusEvent<HTMLFormElement>) {
    if (target.matches('[type=text]') && !currentTarget.contains(relatedTarget))
      apply(currentTarget);
  }

  return (
    <form
      action={browsePath({ shop: rest.shop })}
      className={className}
      onSubmit={submit}
      onChange={change}
      onBlur={applyTyped}
    >
      <HiddenFields params={searchParamsOf(rest)} />
      {children}
      {/* Enter sends a form of several fields only if it has a button. */}
      <button type="submit" hidden />
      <noscript>
        <Button type="submit" size="small">
          {t('browse.apply')}
        </Button>
      </noscript>
    </form>
  );
}
