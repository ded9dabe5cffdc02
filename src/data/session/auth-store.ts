import { AUTH_DATA_KEY, storeKey } from '#domain/storage-keys.ts';
import type { AuthData, AuthKeeper, SignOutReason } from '#domain/sync/auth-data.ts';

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export type TabNews =
  | { kind: 'ask' }
  | { kind: 'begun' | 'held'; auth: AuthData }
  | { kind: 'ended'; reason: SignOutReason };

export interface AuthSurroundings {
  local: Store;
  session: Store;
  tellTabs(news: TabNews): void;
  wait(ms: number): Promise<void>;
  onChange(auth: AuthData | null, reason?: SignOutReason): void;
}

/** Set while some tab may hold a session without remember-me, so that visitors never wait. */
const TAB_SESSION_KEY = storeKey('tab-session');
const TAB_ANSWER_MS = 300;

/**
 * One tab's `authData`: in localStorage with remember-me, and otherwise in sessionStorage, from
 * where it reaches the other tabs by their channel.
 */
export class AuthStore implements AuthKeeper {
  current: AuthData | null;

  constructor(private readonly around: AuthSurroundings) {
    this.current = this.stored();
  }

  async newest(): Promise<AuthData | null> {
    this.reread();
    if (!this.current?.remember && this.around.local.getItem(TAB_SESSION_KEY)) {
      this.around.tellTabs({ kind: 'ask' });
      await this.around.wait(TAB_ANSWER_MS);
    }
    return this.current;
  }

  begin(auth: AuthData): void {
    this.save(auth);
    this.around.tellTabs({ kind: 'begun', auth });
  }

  update(refreshToken: string, changes: Partial<AuthData>): void {
    this.reread();
    if (this.current?.refreshToken !== refreshToken) return;
    const auth = { ...this.current, ...changes };
    this.save(auth);
    this.around.tellTabs({ kind: 'held', auth });
  }

  end(reason: SignOutReason): void {
    this.around.local.removeItem(AUTH_DATA_KEY);
    this.around.local.removeItem(TAB_SESSION_KEY);
    this.around.tellTabs({ kind: 'ended', reason });
    this.reread(reason);
  }

  hear(news: TabNews): void {
    const { current } = this;
    if (news.kind === 'ask') {
      if (current && !current.remember) this.around.tellTabs({ kind: 'held', auth: current });
    } else if (news.kind === 'ended') {
      // A frozen tab hears late, when there may be a new session: storage has the last word.
      this.reread(news.reason);
    } else if (news.auth.remember) {
      this.reread();
    } else if (news.kind === 'begun' || news.auth.generation >= (current?.generation ?? 0)) {
      this.around.session.setItem(AUTH_DATA_KEY, JSON.stringify(news.auth));
      this.reread();
    }
  }

  /** After a `storage` event, or on focus. */
  reread(reason: SignOutReason = 'elsewhere'): void {
    this.show(this.stored(), reason);
  }

  private stored(): AuthData | null {
    const { local, session } = this.around;
    if (!local.getItem(TAB_SESSION_KEY)) session.removeItem(AUTH_DATA_KEY);
    return readFrom(local, true) ?? readFrom(session, false);
  }

  private save(auth: AuthData): void {
    const { local, session } = this.around;
    if (auth.remember) local.removeItem(TAB_SESSION_KEY);
    else local.setItem(TAB_SESSION_KEY, '1');
    (auth.remember ? local : session).setItem(AUTH_DATA_KEY, JSON.stringify(auth));
    (auth.remember ? session : local).removeItem(AUTH_DATA_KEY);
    this.show(auth);
  }

  private show(auth: AuthData | null, reason?: SignOutReason): void {
    if (JSON.stringify(auth) === JSON.stringify(this.current)) return;
    this.current = auth;
    this.around.onChange(auth, auth ? undefined : reason);
  }
}

/** Data that lacks a user or an access token is discarded. */
function readFrom(store: Store, remember: boolean): AuthData | null {
  const text = store.getItem(AUTH_DATA_KEY);
  if (text === null) return null;
  const data = parse(text);
  if (!data?.user?.id || typeof data.accessToken !== 'string' || !data.accessToken) {
    store.removeItem(AUTH_DATA_KEY);
    return null;
  }
  const { user, accessToken, refreshToken = '', lastRefreshTime = 0, generation = 0 } = data;
  const known = { ...user, role: user.role ?? 'user' };
  return { user: known, accessToken, refreshToken, lastRefreshTime, generation, remember };
}

function parse(text: string): Partial<AuthData> | null {
  try {
    return JSON.parse(text);
  } catch (error) {
    console.warn('Discarding unreadable auth data', error);
    return null;
  }
}
