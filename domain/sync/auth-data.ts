import type { Tokens } from '../users/user.ts';

export interface AuthData extends Tokens {
  /** When the access token was received, by the device's clock. */
  lastRefreshTime: number;
  /** Counts refreshes, so that tabs can tell whose tokens are newer whatever the clock says. */
  generation: number;
  remember: boolean;
}

/** Why a session ended. 'elsewhere': its data was removed by another tab or by the browser. */
export type SignOutReason = 'logout' | 'password-reset' | 'expired' | 'suspended' | 'elsewhere';

/** Where a tab keeps its session. Workers have no web storage, so the page lends them this. */
export interface AuthKeeper {
  /** The newest session known to any tab. */
  newest(): Promise<AuthData | null>;
  /** Starts a session, in place of any other. */
  begin(auth: AuthData): void | Promise<void>;
  /** Changes the session that holds this refresh token, if it is still the current one. */
  update(refreshToken: string, changes: Partial<AuthData>): void | Promise<void>;
  end(reason: SignOutReason): void | Promise<void>;
}
