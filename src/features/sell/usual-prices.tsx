import { useState } from 'react';
import { useParams } from 'wouter';
import { searchParamsOf } from '#domain/listings/search-query.ts';
import type { PriceGuide } from '#domain/price-guide/price-guide.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { PriceGuideView } from '#src/features/ad-cards/price-guide.tsx';
import { useSettled } from '#src/features/forms/use-settled.ts';
import { useMarket } from '#src/ui/use-market.ts';
import type { AdForm } from './ad-form.ts';

function guidePath({ title, category, city, district, attributes }: AdForm, editedId?: string) {
  if (!title.trim() || !category) return '';
  const params = searchParamsOf({ category, city, district, attributes });
  params.set('title', title.trim());
  if (editedId) params.set('listing', editedId);
  return `/search/price-guide?${params}`;
}

/** Shows nothing where there are too few comparable ads to tell. */
export function UsualPrices({ form }: { form: AdForm }) {
  const { currency } = useMarket();
  const path = useSettled(guidePath(form, useParams().id));
  const { body, loading } = useRemote<{ data: PriceGuide | null }>(path || null);
  // The last guide stays while the next one loads, or the fields below would jump at each change.
  const [guide, setGuide] = useState<PriceGuide | null>(null);
  const current = body ? body.data : loading ? guide : null;
  if (current !== guide) setGuide(current);
  // Nor is a half-typed price judged.
  const price = parsePrice(useSettled(form.price), currency);
  if (!guide) return null;
  return (
    <PriceGuideView
      guide={guide}
      price={price.kind === 'amount' ? price.amount : null}
      reader="seller"
    />
  );
}
