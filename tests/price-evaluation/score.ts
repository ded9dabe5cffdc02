import { median } from '#domain/price-guide/quantile.ts';

type Trial = { price: number; guide: { estimate: number; low: number; high: number } | null };

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

/** Every asking price counts as true, however absurd. */
export function score(trials: Trial[]) {
  const answered = trials.flatMap(({ price, guide }) => (guide ? [{ price, ...guide }] : []));
  const errors = answered.map(({ price, estimate }) => Math.abs(estimate - price) / price);
  const inRange = answered.filter(({ price, low, high }) => price >= low && price <= high);
  return {
    ads: trials.length,
    answered: percent(answered.length / (trials.length || 1)),
    'median error': answered.length > 0 ? percent(median(errors)) : 'none',
    'in range': answered.length > 0 ? percent(inRange.length / answered.length) : 'none',
  };
}
