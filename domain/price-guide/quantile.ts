/** The value that has this share of the others below it, or 0 when there are none. */
export function quantile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = (sorted.length - 1) * share;
  const [below = 0, above = 0] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export const median = (values: number[]) => quantile(values, 0.5);

/** As `quantile`, where a value of weight 2 counts as two. */
export function weightedQuantile(values: number[], weights: number[], share: number): number {
  const sorted = values
    .map((value, at) => ({ value, weight: weights[at] ?? 0 }))
    .sort((a, b) => a.value - b.value);
  const wanted = share * weights.reduce((sum, weight) => sum + weight, 0);
  let [passed, last] = [0, { value: sorted[0]?.value ?? 0, middle: 0 }];
  for (const { value, weight } of sorted) {
    const middle = passed + weight / 2;
    if (middle > wanted) {
      return last.value + ((value - last.value) * (wanted - last.middle)) / (middle - last.middle);
    }
    passed += weight;
    last = { value, middle };
  }
  return last.value;
}
