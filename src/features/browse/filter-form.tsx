import type { ChangeEvent, FocusEvent, FormEvent, ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { Button } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { browsePath } from './browse-address.ts';
import { HiddenFields } from './hidden-fields.tsx';
import { readFilters } from './read-filters.ts';

interface Props {
  /** The parts of the search that its fields do not ask about. */
  rest: SearchQuery;
  className?: string;
  children: ReactNode;
}

const isUnclear = (price: string | null) =>
  ['ambiguous', 'invalid'].includes(parsePrice(price ?? '').kind);

/**
 * Fields that change a search. A choice applies at once, and a typed value on Enter or on leaving
 * the form. Without JavaScript it is a plain form with a button.
 */
export function FilterForm({ rest, className, children }: Props) {
  const t = useText();
  const [, navigate] = useLocation();

  function apply(form: HTMLFormElement) {
    const typed = new URLSearchParams([...new FormData(form)] as string[][]);
    if (isUnclear(typed.get('minPrice')) || isUnclear(typed.get('maxPrice'))) return;
    const path = browsePath(readFilters(typed));
    if (path !== browsePath(readFilters(new URLSearchParams(location.search)))) navigate(path);
  }

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    apply(event.currentTarget);
  }

  function applyChoice({ target, currentTarget }: ChangeEvent<HTMLFormElement>) {
    if (target.matches('select, [type=checkbox]')) apply(currentTarget);
  }

  function applyTyped({ target, relatedTarget, currentTarget }: FocusEvent<HTMLFormElement>) {
    if (target.matches('[type=text]') && !currentTarget.contains(relatedTarget))
      apply(currentTarget);
  }

  return (
    <form
      action="/browse"
      className={className}
      onSubmit={submit}
      onChange={applyChoice}
      onBlur={applyTyped}
    >
      <HiddenFields query={rest} />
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
