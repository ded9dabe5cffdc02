import type { DistrictLines } from '../place-rows.ts';

/** Model-written, under the names that people use, which are not always the official ones. */
export const DISTRICT_LINES: DistrictLines = {
  casablanca: `
    Maârif|المعاريف
    Bourgogne|بوركون`,
};
