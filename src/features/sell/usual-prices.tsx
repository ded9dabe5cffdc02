import { TrendingUp } from 'lucide-react';
import { useRemote } from '#src/data/use-remote.ts';
import { useSettled } from '#src/features/forms/use-settled.ts';
import { Notice } from '#src/ui/notice.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import type { AdForm } from './ad-form.ts';

interface Range {
  low: number;
  high: number;
  count: number;
}

/** Shows nothing where there are too few similar ads to tell. */
export function UsualPrices({ form }: { form: AdForm }) {
  const t = useText();
  const priceText = usePriceText();
  const q = useSettled(form.title.trim());
  const query = new URLSearchParams({
    q,
    category: form.category,
    deal: form.attributes.deal || 'sale',
  });
  const path = q && form.category ? `/search/price-range?${query}` : null;
  const range = useRemote<{ data: Range | null }>(path).body?.data;
  if (!range) return null;
  return (
    <Notice icon={TrendingUp}>
      {t('sell.usualPrices', {
        low: priceText(range.low),
        high: priceText(range.high),
        count: range.count,
      })}
    </Notice>
  );
}
