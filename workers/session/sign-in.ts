import type { AuthData } from '#domain/sync/auth-data.ts';
import { CURRENT } from '#src/db/database.ts';
import { claim, leaveSignedOut, wipeUser } from '#src/db/ownership.ts';
import { transact } from '#src/db/transactions.ts';
import type { Account, Surroundings } from '../account.ts';
import type { Send } from '../api/client.ts';
import type { HttpRequest } from '../api/exchange.ts';
import { Tab, type View } from '../tabs/tab.ts';
import { Session } from './session.ts';
import { tokensOf } from './tokens.ts';

/** Who is signed in, in this tab. Changes take turns, each finishing before the next begins. */
export class SignIn {
  tab: Tab | undefined;
  settled: Promise<void> = Promise.resolve();
  /** Outlives the session, so that a logout wipes even if the session has just expired. */
  private lastAccount: Account | undefined;

  constructor(
    private readonly around: Surroundings,
    /** Sends without credentials. */
    private readonly send: Send,
    private readonly view: () => View,
  ) {}

  /** Follows the page's storage. Saying the same twice changes nothing. */
  follow(auth: AuthData | null): Promise<void> {
    return this.inTurn(() => (auth ? this.enter(auth) : this.leave()));
  }

  /** Starts the session in the answer of a login. */
  async begin(data: unknown, remember: boolean) {
    const lastRefreshTime = this.around.platform.clock.now();
    const auth = { ...tokensOf(data), lastRefreshTime, generation: 0, remember };
    await this.around.host.begin(auth);
    await this.follow(auth);
    return auth.user;
  }

  async logOut(): Promise<void> {
    if (!this.lastAccount) return;
    const { replica, session } = this.lastAccount;
    const { accessToken, refreshToken } = session.auth;
    await this.around.host.end('logout');
    try {
      await this.inTurn(async () => {
        this.closeTab();
        await wipeUser(replica);
        await transact(replica.db, 'rw', () => replica.db.owedLogout.put(true, CURRENT));
      });
    } finally {
      // A device without a database has a session to end all the same.
      const headers = { authorization: `Bearer ${accessToken}` };
      await this.endOnServer({ body: { refreshToken }, headers }).catch(
        this.around.platform.report,
      );
    }
  }

  /** After a logout made offline, the device cookie is all that is left to name its session. */
  async finishLogOut(): Promise<void> {
    const { db } = this.around.platform;
    const isOwed = await transact(db, 'r', () => db.owedLogout.get(CURRENT));
    if (isOwed && !(await this.around.host.newest())) await this.endOnServer({});
  }

  private async endOnServer(credentials: Pick<HttpRequest, 'body' | 'headers'>): Promise<void> {
    const { db } = this.around.platform;
    await this.send({ method: 'POST', path: '/auth/logout', ...credentials });
    await transact(db, 'rw', () => db.owedLogout.clear());
  }

  private inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.settled.then(change);
    this.settled = done.catch(this.around.platform.report);
    return done;
  }

  private async enter(auth: AuthData): Promise<void> {
    const { platform, host, withRoom } = this.around;
    const replica = { db: platform.db, userId: auth.user.id };
    const take = (remember: boolean) => withRoom(() => claim(replica, remember));
    if (this.tab?.account.replica.userId === replica.userId) {
      const { session } = this.tab.account;
      const { remember } = session.auth;
      session.auth = auth;
      if (remember !== auth.remember) await take(auth.remember);
      return;
    }
    this.closeTab();
    // Without a database the session still serves what needs only the network.
    await take(auth.remember).catch(platform.report);
    const wipe = () => wipeUser(replica);
    const session = new Session(auth, { ...platform, keeper: host, send: this.send, wipe });
    const reclaim = async () => take((await session.adoptNewest()).remember);
    this.lastAccount = { ...this.around, replica, session, reclaim };
    this.tab = new Tab(this.lastAccount, this.view());
    session.refreshIfDue();
  }

  private async leave(): Promise<void> {
    const { host, platform } = this.around;
    this.closeTab();
    // Word of a sign-out can come late, when another tab has signed in again.
    if (!(await host.newest())) await leaveSignedOut(platform.db);
    this.finishLogOut().catch(platform.report);
  }

  private closeTab(): void {
    this.tab?.close();
    this.tab?.account.session.close();
    this.tab = undefined;
  }
}
