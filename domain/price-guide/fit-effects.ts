import { weightedQuantile } from './quantile.ts';

const ROUNDS = 4;
/** Pulls effects toward none, so that a few ads cannot make up a large one. */
const RIDGE = 0.5;
/** An ad whose log price is this far from the fit counts half. */
const HALF_WEIGHT_ERROR = 0.25;

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** Gauss-Jordan elimination. Each row ends with its right-hand side, and the ridge rules out a zero pivot. */
function solve(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : (row[at] ?? 0) / (pivot[at] ?? 1);
      for (let column = at; column < row.length; column++) {
        row[column] = (row[column] ?? 0) - factor * (pivot[column] ?? 0);
      }
    }
  }
  return rows.map((row, at) => (row.at(-1) ?? 0) / (row[at] ?? 1));
}

/**
 * What each difference adds to the log price: a ridge regression, repeated with less weight each
 * time on the ads that it fits worst, so that absurd prices end with next to none.
 */
export function fitEffects(differences: number[][], logPrices: number[], weights: number[]) {
  const columns = [logPrices.map(() => 1), ...differences];
  let effects = [weightedQuantile(logPrices, weights, 0.5)];
  for (let round = 0; round < ROUNDS; round++) {
    const trust = logPrices.map((logPrice, ad) => {
      const error = effects.reduce(
        (left, effect, at) => left - effect * (columns[at]?.[ad] ?? 0),
        logPrice,
      );
      return (weights[ad] ?? 0) / (1 + (error / HALF_WEIGHT_ERROR) ** 2);
    });
    const equations = columns.map((column, at) => {
      const weighted = column.map((value, ad) => value * (trust[ad] ?? 0));
      const ridgeOn = (other: number) => (other === at && at > 0 ? RIDGE : 0);
      return [...columns, logPrices].map((other, place) => dot(weighted, other) + ridgeOn(place));
    });
    effects = solve(equations);
  }
  return effects.slice(1);
}
