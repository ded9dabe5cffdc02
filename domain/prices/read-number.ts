/** Digits, then groups of three after one repeated separator, then one or two decimals. */
const GROUPED = /^([1-9]\d{0,2}([ .,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?$/;
const PLAIN = /^(\d+)(?:[.,](\d{1,2}))?$/;

/**
 * A non-negative number in western digits, in any local style: '1 250,50', '1,250.50', '1.250'.
 * Three digits after a separator are thousands: our amounts never have three decimals.
 */
export function readNumber(text: string): number | undefined {
  const plain = text
    .trim()
    .replace(/[\s'’٬]+/g, ' ')
    .replace('٫', '.')
    .replaceAll('،', ',');
  const grouped = GROUPED.exec(plain);
  const [whole, decimals = '0'] = grouped
    ? [grouped[1], grouped[3]]
    : (PLAIN.exec(plain)?.slice(1) ?? []);
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, '')}.${decimals}`);
}
