import { expect, test } from 'vitest';
import { readSettings } from '#server/platform/settings.ts';
import { isAllowedEndpoint } from './endpoint-guard.ts';
import { subjectWarning } from './vapid.ts';

const STRICT = readSettings({});
const FOR_TESTS = readSettings({ PUSH_ALLOW_LOOPBACK: 'on' });

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
])('the public https endpoint %s is allowed', (endpoint) => {
  expect(isAllowedEndpoint(endpoint, STRICT)).toBe(true);
});

test.each([
  'http://push.example.com/abc',
  'https://user:secret@push.example.com/abc',
  'https://10.0.0.7/abc',
  'https://192.168.1.1/abc',
  'https://[fd00::1]/abc',
  'https://[::ffff:10.0.0.7]/abc',
  'https://167772167/abc',
  'https://database/abc',
  'https://printer.local/abc',
  'https://permanently-removed.invalid/fcm/send/abc',
  'https://vault.internal./abc',
  'file:///abc',
  'ftp://127.0.0.1/abc',
  'not an address',
])('%s is refused, even where loopback is allowed', (endpoint) => {
  expect(isAllowedEndpoint(endpoint, STRICT)).toBe(false);
  expect(isAllowedEndpoint(endpoint, FOR_TESTS)).toBe(false);
});

test.each(['http://127.0.0.1:9/a', 'https://localhost/a', 'https://[::1]/a', 'https://0x7f.1/a'])(
  'the loopback endpoint %s needs the explicit setting',
  (endpoint) => {
    expect(isAllowedEndpoint(endpoint, STRICT)).toBe(false);
    expect(isAllowedEndpoint(endpoint, FOR_TESTS)).toBe(true);
  },
);

test('the operator is warned of a local VAPID subject, and of no other', () => {
  const warning = (environment) => subjectWarning(readSettings(environment));
  expect(warning({})).toMatch(/Apple.*localhost.*VAPID_SUBJECT/);
  expect(warning({ VAPID_SUBJECT: 'https://localhost:3000' })).toBeDefined();
  expect(warning({ VAPID_SUBJECT: 'mailto:ops@joutia.example' })).toBeUndefined();
  expect(warning({ CONTACT_EMAIL: 'ops@joutia.example' })).toBeUndefined();
  expect(warning({ PUBLIC_URL: 'https://joutia.example' })).toBeUndefined();
});
