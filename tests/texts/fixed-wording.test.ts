import { expect, test } from 'vitest';
import { lookOf } from '#domain/notifications/notification-types.ts';
import { wordNotification } from '#domain/notifications/word-notification.ts';
import { failureOf } from '#domain/sync/sync-error.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { readTexts } from './catalogues.ts';

const english = new Map(readTexts('en-US').map(({ id, message }) => [id, message]));

test.each([
  ['error.session_expired', 'Session expired. Please log in again.'],
  ['error.network', 'Network connection error. Please check your internet connection.'],
  ['error.refresh_network', 'Network error during token refresh. Please check your connection.'],
  ['error.invalid_auth_response', 'Invalid response from authentication server'],
  ['error.realtime_unavailable', 'Real-time messaging unavailable. Please refresh the page.'],
  ['login.failed', 'Login failed'],
  ['signup.failed', 'Registration failed'],
  ['ui.toast.success', 'Success'],
  ['ui.toast.error', 'Error'],
  ['notifications.title', 'Notifications'],
])('%s keeps its agreed English wording', (id, words) => {
  expect(english.get(id)).toBe(words);
});

test('a failure with no message and no status is Request failed', () => {
  expect(english.get(`error.${failureOf(new Error()).code}`)).toBe('Request failed');
});

test('a message from a sender with no name is from Someone', () => {
  const values = { sender: '', preview: 'Salam' };
  const stored = { type: 'new_message', values, title: '', message: '' };
  expect(wordNotification(stored, wordsIn('en-US')).title).toBe('New message from Someone');
});

test('a notification of any other type has the info icon and severity', () => {
  expect(lookOf('announcement')).toEqual({ icon: 'info', severity: 'info' });
});
