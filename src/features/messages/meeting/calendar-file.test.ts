import { expect, test } from 'vitest';
import { mapLink } from '#domain/messages/map-links.ts';
import { calendarFile } from './calendar-file.ts';

const EVENT = { id: 'a@site.test', revision: 4, title: 'Lamp', url: 'https://site.test/messages' };

async function linesOf(event) {
  const text = await calendarFile({ ...EVENT, at: '2027-03-01T15:30:00+01:00', ...event }).text();
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  return text.replaceAll('\r\n ', '').split(/\r\n|\r|\n/);
}

test('an event is at its instant in UTC, with an alarm an hour before', async () => {
  expect(await linesOf({})).toEqual(
    expect.arrayContaining(['DTSTART:20270301T143000Z', 'TRIGGER:-PT1H', 'SEQUENCE:4']),
  );
});

test('what users typed stays text', async () => {
  const typed = `${'طاولة '.repeat(15)}a,b;c\\\r\nEND:VEVENT\rATTENDEE:x\nURL:y`;
  const lines = await linesOf({ title: typed, place: { address: typed } });
  const escaped = String.raw`${'طاولة '.repeat(15)}a\,b\;c\\\nEND:VEVENT\nATTENDEE:x\nURL:y`;
  expect(lines).toEqual(expect.arrayContaining([`SUMMARY:${escaped}`, `LOCATION:${escaped}`]));
  expect(lines.filter((line) => /^(END:VEVENT|ATTENDEE|URL)/.test(line))).toEqual(['END:VEVENT']);
});

test.each([
  ['android', 'geo:33.58920,-7.60310?q=33.58920,-7.60310', 'geo:0,0?q=Caf%C3%A9%20%26%20co%20%233'],
  [
    'ios',
    'https://maps.apple.com/?q=33.58920,-7.60310',
    'https://maps.apple.com/?q=Caf%C3%A9%20%26%20co%20%233',
  ],
])('a pin opens the maps of %s', (system, ofPosition, ofAddress) => {
  const address = 'Café & co #3';
  const position = { latitude: 33.5892, longitude: -7.6031 };
  expect(mapLink({ address, position }, system)).toBe(ofPosition);
  expect(mapLink({ address }, system)).toBe(ofAddress);
});
