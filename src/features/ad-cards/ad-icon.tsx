import { findCategory } from '#domain/market/categories.ts';
import { CategoryIcon } from '#src/ui/category-icon.tsx';
import { useMarket } from '#src/ui/use-market.ts';

/** Stands in for the photo of an ad that has none. */
export function AdIcon({ category }: { category: string }) {
  return <CategoryIcon name={findCategory(useMarket(), category)?.icon ?? 'package'} />;
}
