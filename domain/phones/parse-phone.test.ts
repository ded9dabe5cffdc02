import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePhone } from './parse-phone.ts';

test.each([
  '0661234567',
  '06 61 23 45 67',
  '06.61.23.45.67',
  '+212 6-61-23-45-67',
  '00212661234567',
  '212661234567',
  '(+212) 661234567',
  '+212 (0)6 61 23 45 67',
  '٠٦٦١٢٣٤٥٦٧',
  '\u202a+212 661-234567\u202c',
])('%s is a Moroccan number', (typed) => expect(parsePhone(typed, 'MA')).toBe('+212661234567'));

test('a foreign number keeps its country', () => {
  expect(parsePhone('+33 6 98 76 54 32', 'MA')).toBe('+33698765432');
});

test.each(['', '06612', '0161234567', 'call 0661234567'])('"%s" is refused', (typed) => {
  expect(parsePhone(typed, 'MA')).toBeUndefined();
});

test('whatever is typed, an accepted number is E.164 and reads back the same', () => {
  const unit = fc.constantFrom(...'0123456789٦ -.()+x');
  const typed = fc.tuple(
    fc.constantFrom('', '06', '+2126', '+33'),
    fc.string({ unit, minLength: 7, maxLength: 12 }),
  );
  fc.assert(
    fc.property(typed, (parts) => {
      const phone = parsePhone(parts.join(''), 'MA');
      if (phone === undefined) return;
      expect(phone).toMatch(/^\+\d{6,15}$/);
      expect(parsePhone(phone, 'MA')).toBe(phone);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test('a number without a country code belongs to the country of the site', () => {
  expect(parsePhone('77 123 45 67', 'SN')).toBe('+221771234567');
  expect(parsePhone('20 123 456', 'TN')).toBe('+21620123456');
  expect(parsePhone('+212661234567', 'SN')).toBe('+212661234567');
});
