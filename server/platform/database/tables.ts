/**
 * Each module adds its tables to this interface, beside the code that queries them. So that both
 * databases hold the same values, times are ISO 8601 text, flags are 0 or 1, and JSON is text.
 */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Tables {}

export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}
