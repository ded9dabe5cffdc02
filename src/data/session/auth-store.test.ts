import { expect, test } from 'vitest';
import { memoryStorage } from '#tests/simulation/memory-storage.ts';
import { AuthStore } from './auth-store.ts';

const AUTH = {
  user: { id: 'amal', role: 'user' },
  accessToken: 'a0',
  refreshToken: 'r0',
  lastRefreshTime: 1,
  generation: 0,
  remember: true,
};

function browser() {
  const local = memoryStorage();
  const stores = [];
  function openTab() {
    const session = memoryStorage();
    const reasons = [];
    const store = new AuthStore({
      local,
      session,
      tellTabs(news) {
        for (const other of stores) if (other !== store) other.hear(news);
      },
      wait: async () => {},
      onChange: (_, reason) => reason && reasons.push(reason),
    });
    stores.push(store);
    return { store, session, reasons };
  }
  return { local, openTab };
}

test.each([true, false])('authData is in localStorage only with remember-me: %s', (remember) => {
  const { local, openTab } = browser();
  const { store, session } = openTab();
  store.begin({ ...AUTH, remember });
  expect([local, session].map(({ items }) => items.has('authData'))).toEqual([remember, !remember]);
});

test.each([true, false])(
  'tabs share a login, a refresh and a logout (remember: %s)',
  async (remember) => {
    const { openTab } = browser();
    const [one, two] = [openTab(), openTab()];
    one.store.begin({ ...AUTH, remember });
    two.store.update('r0', { refreshToken: 'r1', generation: 1 });
    expect(one.store.current).toMatchObject({ refreshToken: 'r1' });
    expect(await openTab().store.newest()).toMatchObject({ refreshToken: 'r1' });
    one.store.end('logout');
    expect([two.store.current, two.reasons, two.session.items.size]).toEqual([null, ['logout'], 0]);
  },
);

test('a refresh that ends after a logout does not bring the session back', () => {
  const { store } = browser().openTab();
  store.begin(AUTH);
  store.end('logout');
  store.update('r0', { refreshToken: 'r1' });
  expect(store.current).toBeNull();
});

test('auth data removed elsewhere ends the session, and put back restores it', () => {
  const { local, openTab } = browser();
  const { store, reasons } = openTab();
  store.begin(AUTH);
  local.removeItem('authData');
  store.reread();
  expect([store.current, reasons]).toEqual([null, ['elsewhere']]);
  local.setItem('authData', JSON.stringify({ ...AUTH, user: { id: 'amal' } }));
  store.reread();
  expect(store.current).toEqual(AUTH);
});

test.each(['{"accessToken":"a"}', '{"user":{"id":"amal"}}', 'null', '{not json'])(
  'stored data without a user or an access token is discarded: %s',
  (text) => {
    const { local, openTab } = browser();
    local.setItem('authData', text);
    expect([openTab().store.current, local.getItem('authData')]).toEqual([null, null]);
  },
);
