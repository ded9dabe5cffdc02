import type { Page } from '@playwright/test';
import type { Listing } from '#domain/listings/listing.ts';
import { AUTH_DATA_KEY } from '#domain/storage-keys.ts';
import type { Role } from '#domain/users/roles.ts';
import type { Tokens, User } from '#domain/users/user.ts';
import type { ServerProcess } from './browser-server.ts';

export interface Account {
  user: User;
  email: string;
  password: string;
  /** Calls the API as this person, from another device than any browser's. */
  api<Data>(method: string, path: string, body?: object): Promise<Data>;
  postListing(fields?: object): Promise<Listing>;
}

const PASSWORD = 'a long test password';
const LISTING = {
  title: 'Table en bois de cèdre',
  description: 'Très bon état.',
  price: 900,
  category: 'home',
  city: 'fes',
};

export async function createAccount(
  server: ServerProcess,
  username: string,
  role: Role = 'user',
): Promise<Account> {
  const login = { email: `${username}@example.test`, password: PASSWORD };
  if (role !== 'user') {
    const flags = Object.entries({ ...login, username, role });
    await server.command(
      'user',
      'create',
      ...flags.flatMap(([name, value]) => [`--${name}`, value]),
    );
  }
  const { user, accessToken } = await (role === 'user'
    ? server.api<Tokens>('POST', '/auth/register', { ...login, username, phone: '0612345678' })
    : server.api<Tokens>('POST', '/auth/login', login));
  const api: Account['api'] = (method, path, body) => server.api(method, path, body, accessToken);
  return {
    ...login,
    user,
    api,
    postListing: (fields) => api('POST', '/listings', { ...LISTING, ...fields }),
  };
}

/** Logs a page's browser in without the form, as if "remember me" had been ticked. */
export async function signIn(page: Page, origin: string, { email, password }: Account) {
  await page.goto(`${origin}/robots.txt`);
  await page.evaluate(
    async ([key, body]) => {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch('/api/auth/login', { method: 'POST', headers, body });
      if (!response.ok) throw new Error(await response.text());
      const { data } = await response.json();
      localStorage.setItem(
        key,
        JSON.stringify({ ...data, lastRefreshTime: Date.now(), generation: 0, remember: true }),
      );
    },
    [AUTH_DATA_KEY, JSON.stringify({ email, password })] as const,
  );
}
