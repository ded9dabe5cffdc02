import { expect, test } from 'vitest';
import { payloadSizes } from './fit-payload.ts';

test.each([
  ['fcm.googleapis.com', 3993],
  ['web.push.apple.com', 3993],
  ['wns2-par02p.notify.windows.com', 3993],
  ['updates.push.services.mozilla.com', 2820],
  ['push.example.com', 2820],
])('a push to %s starts at %i bytes', (host, bytes) => {
  expect(payloadSizes(host)[0]).toBe(bytes);
});
