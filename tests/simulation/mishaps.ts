import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';
import { loadChanges } from '#server/platform/feed/read-feed.ts';
import { applyChanges } from '#src/db/apply-changes.ts';

/** What befalls devices and the server, beyond the faults of single calls, and how often. */
export const MISHAPS = {
  outage: 4,
  cutSockets: 2,
  killWorker: 4,
  reload: 2,
  secondTab: 2,
  freeze: 2,
  switchTabs: 3,
  backgroundSync: 3,
  push: 3,
  skewClock: 1,
  expireTokens: 1,
  endSession: 0.7,
  logOut: 0.3,
  dropDatabaseConnection: 1,
  wipeDatabase: 0.3,
  restartServer: 0.5,
};

export function mishaps({ world, dice, device, tab, ledger }) {
  const { time, server } = world;
  const { link } = device;
  return {
    outage() {
      link.goDown(dice.pick(['refuse', 'refuse', 'hang', 'portal']));
      time.after(dice.between(2000, 60_000), () => {
        link.comeBack();
        if (dice.chance(0.5)) for (const each of device.tabs) each.run(each.engine.networkChanged);
      });
    },
    cutSockets() {
      for (const connection of link.connections) connection.cut({ silently: dice.chance(0.3) });
    },
    killWorker() {
      tab.stepsLeft = dice.between(1, 30);
    },
    reload() {
      tab.kill();
      device.openTab(tab.session.items);
    },
    secondTab: () => device.tabs.length < 3 && device.openTab(),
    freeze() {
      tab.freeze();
      time.after(dice.between(2000, 40_000), () => tab.thaw());
    },
    switchTabs() {
      for (const each of device.tabs) each.run(() => each.engine.setVisible(each === tab));
    },
    backgroundSync() {
      const worker = device.serviceWorker();
      if (dice.chance(0.3)) worker.stepsLeft = dice.between(1, 20);
      worker.backgroundSync().catch((error) => {
        for (const cause of error.errors ?? [error]) world.report(cause);
      });
    },
    /** Some recent changes of the feed, read now, arrive late, out of turn and cut short. */
    async push() {
      const { userId } = tab;
      const context = server.context();
      const feed = context.db.selectFrom('changes').selectAll().where('user_id', '=', userId);
      const recent = await feed.orderBy('position', 'desc').limit(4).execute();
      const rows = recent.filter(() => dice.chance(0.6));
      const changes = (await loadChanges(context, userId, rows)).map((change) =>
        change.entity === 'message' && change.value
          ? { ...change, value: { ...change.value, content: '…' } }
          : change,
      );
      const source = { via: 'push', epoch: context.feedEpoch };
      const arrive = () => time.track(applyChanges({ db: device.db, userId }, changes, source));
      time.after(dice.between(0, 5000), arrive);
    },
    skewClock() {
      device.skewMs = dice.pick([-DAY_MS, DAY_MS, 0, 20 * MINUTE_MS]);
    },
    expireTokens: () => server.skip(31 * MINUTE_MS),
    async endSession() {
      const body = { refreshToken: tab.auth.current.refreshToken };
      await server.app().inject({ method: 'POST', url: '/api/auth/logout', body });
    },
    async logOut() {
      ledger.excuse(await device.db.outbox.where({ userId: tab.userId }).toArray());
      tab.engine.logout().catch((error) => world.report(error));
    },
    dropDatabaseConnection: () => tab.db.isOpen() && tab.db.backendDB().close(),
    async wipeDatabase() {
      ledger.excuse(await device.db.outbox.toArray());
      await device.wipeDatabase();
    },
    restartServer: () => world.restartServer(),
  };
}
