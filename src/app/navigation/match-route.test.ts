import { expect, test } from 'vitest';
import { matchRoute } from './match-route.ts';

test.each([
  ['/', 'index', 'home', undefined],
  ['/help', 'help', 'app', undefined],
  ['/about', 'about', 'default', undefined],
  ['/terms', 'terms', 'default', undefined],
  ['/contact', 'contact', 'default', undefined],
  ['/privacy', 'privacy', 'default', undefined],
  ['/browse', 'browse', 'app', undefined],
  ['/listings/a1', 'listings-id', 'app', undefined],
  ['/login', 'login', 'auth', 'guestOnly'],
  ['/signup', 'signup', 'auth', 'guestOnly'],
  ['/forgot-password', 'forgot-password', 'auth', 'guestOnly'],
  ['/sell', 'sell', 'app', 'requiresAuth'],
  ['/profile', 'profile', 'app', 'requiresAuth'],
  ['/messages', 'messages', 'app', 'requiresAuth'],
  ['/settings', 'settings', 'app', 'requiresAuth'],
  ['/dashboard', 'dashboard', 'app', 'requiresAuth'],
  ['/admin', 'admin', 'app', 'staffOnly'],
  ['/notifications', 'notifications', 'app', 'requiresAuth'],
  ['/listings/a1/edit', 'listings-id-edit', 'app', 'requiresAuth'],
])('%s is the route %s, in the %s layout, with access %s', (path, name, layout, access) => {
  const { route } = matchRoute(path);
  expect([route.name, route.layout, route.access]).toEqual([name, layout, access]);
});

test('a route gives its parameters, with or without a last slash', () => {
  expect(matchRoute('/listings/a-1/').params).toEqual({ id: 'a-1' });
});

test.each(['/nowhere', '/listings', '/listings/%00', '/listings/../users', '/listings/a/b'])(
  '%s matches no route',
  (path) => {
    expect(matchRoute(path).route).toBeUndefined();
  },
);
