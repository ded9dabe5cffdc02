import { expect, test } from 'vitest';
import { describeDevice } from './describe-device.ts';

test.each([
  [
    '(Linux; Android 14) SamsungBrowser/25.0 Chrome/121.0 Mobile Safari/537.36',
    'Samsung Internet for Android · Android',
    true,
  ],
  [
    '(iPhone; CPU iPhone OS 17_4 like Mac OS X) CriOS/124.0 Mobile/15E148 Safari/604.1',
    'Chrome · iOS',
    true,
  ],
  [
    '(Windows NT 10.0; Win64; x64) Chrome/124.0 Safari/537.36 Edg/124.0',
    'Microsoft Edge · Windows',
    false,
  ],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15', 'Safari · macOS', false],
  ['', '', false],
  ['curl/8.5.0', '', false],
])('a device is named for what it is, not what it imitates: %s', (userAgent, name, isHandheld) => {
  expect(describeDevice(userAgent)).toEqual({ name, isHandheld });
});
