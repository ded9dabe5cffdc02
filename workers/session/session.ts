import type { AuthData, AuthKeeper } from '#domain/sync/auth-data.ts';
import { deviceError, isUnreachable, type SyncError } from '#domain/sync/sync-error.ts';
import {
  REFRESH_BEFORE_EXPIRY_MS,
  REFRESH_CHECK_INTERVAL_MS,
  REFRESH_TIMEOUT_MS,
} from '#domain/timing.ts';
import { type Send, withHeaders } from '../api/client.ts';
import { ACCOUNT_GONE, isUnauthorised } from '../api/exchange.ts';
import { Alarm, type Clock } from '../time/clock.ts';
import { timeLeftMs, tokensOf } from './tokens.ts';

interface Parts {
  keeper: AuthKeeper;
  clock: Clock;
  /** Sends without credentials. */
  send: Send;
  /** Removes a deleted account's data from the device. */
  wipe(): Promise<void>;
  report(error: unknown): void;
}

/** One user's tokens in one tab. Once closed it sends nothing, so no call changes hands. */
export class Session {
  private closed = false;
  private refreshing: Promise<void> | undefined;
  private readonly nextCheck: Alarm;

  constructor(
    public auth: AuthData,
    private readonly parts: Parts,
  ) {
    this.nextCheck = new Alarm(parts.clock, () => {
      this.nextCheck.set(REFRESH_CHECK_INTERVAL_MS);
      this.refreshIfDue();
    });
    this.nextCheck.set(REFRESH_CHECK_INTERVAL_MS);
  }

  close(): void {
    this.closed = true;
    this.nextCheck.clear();
  }

  /** Sends with the access token. A 401 is put to the refresh token before it ends the session. */
  readonly send: Send = async (request) => {
    const bearing = (token: string) =>
      this.parts.send(withHeaders(request, { authorization: `Bearer ${token}` }));
    const token = await this.token();
    try {
      return await bearing(token);
    } catch (error) {
      if (!isUnauthorised(error)) throw error;
      if (error.code === ACCOUNT_GONE.code) await this.expire(this.auth.refreshToken, error);
    }
    await this.replace(token);
    // Should this fail too, the session stands: the server has just vouched for it.
    return bearing(this.current().accessToken);
  };

  async token(): Promise<string> {
    if (this.timeLeft() <= 0) await this.replace(this.auth.accessToken);
    return this.current().accessToken;
  }

  refreshIfDue(): void {
    if (this.timeLeft() >= REFRESH_BEFORE_EXPIRY_MS) return;
    this.replace(this.auth.accessToken).catch(this.parts.report);
  }

  /** Gets a successor to an access token, unless it has one. All callers share one refresh. */
  async replace(stale: string): Promise<void> {
    if (this.current().accessToken !== stale) return;
    this.refreshing ??= this.refresh(stale).finally(() => {
      this.refreshing = undefined;
    });
    return this.refreshing;
  }

  private async refresh(stale: string): Promise<void> {
    // Another tab may have moved on, and an outdated refresh token would end the session.
    const before = await this.adoptNewest();
    if (before.accessToken !== stale && this.timeLeft() > 0) return;
    const { refreshToken } = before;
    if (!refreshToken) return this.expire(refreshToken);
    const { send, keeper, clock } = this.parts;
    try {
      const call = { method: 'POST', path: '/auth/refresh', body: { refreshToken } } as const;
      const { data } = await send({ ...call, timeoutMs: REFRESH_TIMEOUT_MS });
      const renewed = { lastRefreshTime: clock.now(), generation: before.generation + 1 };
      const changes = { ...tokensOf(data, before), ...renewed };
      await keeper.update(refreshToken, changes);
      if (this.auth.refreshToken === refreshToken) this.auth = { ...before, ...changes };
    } catch (error) {
      if (isUnauthorised(error)) return this.expire(refreshToken, error);
      throw isUnreachable(error) ? deviceError('refresh_network', error) : error;
    }
  }

  /** Ends the session of a refused refresh token, unless the user has a newer one by now. */
  private async expire(refused: string, refusal?: SyncError): Promise<void> {
    if ((await this.adoptNewest()).refreshToken !== refused) return;
    await this.parts.keeper.end(refusal?.code === 'account_suspended' ? 'suspended' : 'expired');
    if (refusal?.code === ACCOUNT_GONE.code) await this.parts.wipe();
    throw deviceError('session_expired');
  }

  /** Throws if this user is no longer the one signed in. */
  async adoptNewest(): Promise<AuthData> {
    const newest = await this.parts.keeper.newest();
    if (newest?.user.id !== this.current().user.id) throw deviceError('session_expired');
    this.auth = newest;
    return newest;
  }

  private current(): AuthData {
    if (this.closed) throw deviceError('session_expired');
    return this.auth;
  }

  private timeLeft(): number {
    return timeLeftMs(this.auth, this.parts.clock.now());
  }
}
