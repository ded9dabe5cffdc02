import type { AuthData } from '#domain/sync/auth-data.ts';
import { deviceError } from '#domain/sync/sync-error.ts';
import { SECOND_MS } from '#domain/timing.ts';
import type { Tokens } from '#domain/users/user.ts';
import { userOf } from '../api/normalise.ts';

/**
 * How long the access token has left: its lifetime, less its age on this device. A clock that is
 * wrong by a day therefore changes nothing. If the clock was set back, its age is unknown.
 */
export function timeLeftMs({ accessToken, lastRefreshTime }: AuthData, now: number): number {
  const { exp, iat } = claimsOf(accessToken);
  if (exp === undefined) return 0;
  if (iat === undefined || !lastRefreshTime) return exp * SECOND_MS - now;
  const age = now - lastRefreshTime;
  return age < 0 ? 0 : (exp - iat) * SECOND_MS - age;
}

function claimsOf(token: string): { exp?: number; iat?: number } {
  const payload = token.split('.')[1]?.replaceAll('-', '+').replaceAll('_', '/') ?? '';
  try {
    return JSON.parse(atob(payload)) ?? {};
  } catch {
    // An unreadable token has no time left, so it is refreshed.
    return {};
  }
}

export function holdsTokens(data: unknown): data is Partial<Tokens> & { accessToken: string } {
  const { accessToken, user } = (data ?? {}) as Partial<Tokens>;
  return typeof accessToken === 'string' && accessToken !== '' && Boolean(user);
}

/** The tokens in an answer. What a refresh leaves out stays as it was. */
export function tokensOf(data: unknown, before?: Tokens): Tokens {
  if (!holdsTokens(data)) throw deviceError('invalid_auth_response');
  return {
    user: userOf(data.user, before?.user.role),
    accessToken: data.accessToken,
    refreshToken: data.refreshToken ?? before?.refreshToken ?? '',
  };
}
