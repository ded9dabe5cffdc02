import type { Evidence, Facts } from './evidence.ts';
import { quantile } from './quantile.ts';

/** How each ad differs from the subject in one respect, 0 where it does not. */
export interface Difference {
  values: number[];
  /** How unlike a difference of 1 makes two ads, even where it has no effect on prices. */
  unlikeness: number;
}

/** In standard deviations. A mileage typed in thousands must not decide what mileage is worth. */
const LARGEST_DIFFERENCE = 3;
/** Between these two quantiles lie two standard deviations of a normal distribution. */
const [LOWER, UPPER] = [0.16, 0.84];
const UNLIKENESS = { number: 0.05, option: 0.03, missing: 0.05, circle: 0.3 };

function numberDifferences(
  name: string,
  own: number,
  ads: Evidence[],
  typical: Evidence[],
): Difference[] {
  const others = ads.map(({ facts }) => facts[name]);
  const given = typical
    .map(({ facts }) => facts[name])
    .filter((value) => typeof value === 'number');
  // Prices follow ratios: twice the area, about twice the price. The offset allows for zeros.
  const offset = Math.max(quantile(given.map(Math.abs), 0.5) / 10, 0.1);
  const scaled = (value: number) => Math.asinh(value / offset);
  const [from, all] = [scaled(own), given.map(scaled)];
  const deviation =
    (quantile(all, UPPER) - quantile(all, LOWER)) / 2 ||
    Math.max(...all, from) - Math.min(...all, from) ||
    1;
  const centre = quantile(all, 0.5);
  const held = (value: number) =>
    Math.max(-LARGEST_DIFFERENCE, Math.min(LARGEST_DIFFERENCE, (value - centre) / deviation));
  // A subject that is beyond every ad is that much further from them, and may get no estimate.
  const nearest = Math.max(Math.min(...all, centre), Math.min(Math.max(...all, centre), from));
  const origin = given.length > 0 ? held(nearest) + (from - nearest) / deviation : 0;
  return [
    {
      values: others.map(
        (value) => held(typeof value === 'number' ? scaled(value) : centre) - origin,
      ),
      unlikeness: UNLIKENESS.number,
    },
    { values: others.map((value) => Number(value === undefined)), unlikeness: UNLIKENESS.missing },
  ];
}

/**
 * One or two for each fact of the subject. No attribute is named here, so any that a site adds serves.
 * Numbers are measured by their spread among the `typical` ads.
 */
export function differencesFrom(facts: Facts, ads: Evidence[], typical: Evidence[]): Difference[] {
  const byFact = Object.entries(facts).flatMap(([name, own]): Difference[] => {
    if (typeof own === 'number') return numberDifferences(name, own, ads, typical);
    const others = ads.map((ad) => ad.facts[name]);
    const values = others.map((value) => (value === undefined ? 0.5 : Number(value !== own)));
    return [{ values, unlikeness: UNLIKENESS.option }];
  });
  const circle = { values: ads.map((ad) => Math.min(ad.circle, 1)), unlikeness: UNLIKENESS.circle };
  return [...byFact, circle].filter(({ values }) => values.some((value) => value !== 0));
}
