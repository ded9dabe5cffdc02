import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { DeviceDatabase } from '#src/db/database.ts';
import { Link } from './link.ts';
import { Locks } from './locks.ts';
import { ServiceWorker, Tab } from './tab.ts';

/** One browser: its storage, its clock, its link and its tabs. */
export class Device {
  readonly indexedDB = new IDBFactory();
  readonly localItems = new Map();
  readonly locks = new Locks();
  readonly link: Link;
  /** A connection from outside, by which a test looks at what screens would show. */
  readonly db = this.connect();
  tabs: Tab[] = [];
  skewMs = 0;

  constructor(
    readonly world,
    readonly name: string,
    private readonly hasLocks = true,
  ) {
    this.link = new Link(world);
  }

  now() {
    return this.world.startedAt + this.world.time.now + this.skewMs;
  }

  connect() {
    return new DeviceDatabase({ indexedDB: this.indexedDB, IDBKeyRange });
  }

  openTab(sessionItems?) {
    const tab = new Tab(this, { sessionItems, locks: this.hasLocks });
    this.tabs.push(tab);
    return tab;
  }

  serviceWorker() {
    return new ServiceWorker(this);
  }

  /** As a login would, without the cost of checking a password. */
  async signIn(tab, user, { remember = true } = {}) {
    const { accessToken, refreshToken, user: account } = await this.world.server.signIn(user.id);
    const tokens = { user: account, accessToken, refreshToken };
    tab.auth.begin({ ...tokens, lastRefreshTime: this.now(), generation: 0, remember });
    this.link.cookie = this.world.deviceCookieOf(tokens);
    await this.world.time.settle();
  }

  /** Runs a query of src/db/queries as that user's screen would. */
  read(user, query, ...args) {
    return query({ db: this.db, userId: user.id }, ...args);
  }

  /** As the browser does when it needs the space, or the user clears the site's data. */
  async wipeDatabase() {
    await this.world.time.settle();
    for (const { db } of [this, ...this.tabs]) db.close({ disableAutoOpen: false });
    await this.db.delete({ disableAutoOpen: false });
  }

  tellOthers(from, hear) {
    if (!from.alive) return;
    for (const tab of this.tabs) {
      if (tab !== from) this.world.time.after(1, () => tab.run(() => hear(tab)));
    }
  }

  forget(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.locks.releaseAllOf(tab);
  }
}
