import { AuthStore } from '#src/data/session/auth-store.ts';
import { createEngine } from '#workers/engine.ts';
import { sendOutboxInBackground } from '#workers/outbox/background.ts';
import { memoryStorage } from './memory-storage.ts';
import { openSocket } from './socket-link.ts';

const NEVER = new Promise(() => {});

/** A thread of the browser. It can be frozen, and killed between any two steps. */
class Process {
  alive = true;
  /** It dies at the step that brings this to 0: a call, or the start or end of a transaction. */
  stepsLeft = Number.POSITIVE_INFINITY;
  private putOff: (() => void)[] | undefined;
  readonly db;

  constructor(readonly device) {
    const { time } = device.world;
    this.db = device.connect();
    const transaction = this.db.transaction.bind(this.db);
    this.db.transaction = async (...args) => {
      if (!this.step()) return NEVER;
      const [outcome] = await Promise.allSettled([time.track(transaction(...args))]);
      if (!this.step()) return NEVER;
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    };
  }

  get frozen() {
    return this.putOff !== undefined;
  }

  readonly run = (callback) => {
    if (!this.alive) return;
    if (this.putOff) this.putOff.push(callback);
    else callback();
  };

  freeze() {
    this.putOff ??= [];
  }

  thaw() {
    const callbacks = this.putOff ?? [];
    this.putOff = undefined;
    for (const callback of callbacks) this.device.world.time.after(0, () => this.run(callback));
  }

  kill() {
    this.alive = false;
  }

  protected step() {
    if (this.alive && --this.stepsLeft <= 0) this.kill();
    return this.alive;
  }

  protected network() {
    const { device } = this;
    const { time, dice } = device.world;
    const after = (ms, callback) => {
      let cancelled = false;
      const cancel = time.after(ms, () => this.run(() => cancelled || callback()));
      return () => {
        cancelled = true;
        cancel();
      };
    };
    return {
      clock: { now: () => device.now(), after, jitter: dice.next },
      fetch: (path, init) => (this.step() ? device.link.fetch(path, init, this.run) : NEVER),
    };
  }
}

export class ServiceWorker extends Process {
  backgroundSync() {
    return sendOutboxInBackground(this.db, this.network()).finally(() => this.db.close());
  }
}

/** A page with its sync worker: the real auth store and the real engine. */
export class Tab extends Process {
  readonly engine;
  readonly auth: AuthStore;
  readonly session;
  /** What the worker told the page. */
  readonly alerts = [];
  readonly typing = [];
  readonly signOuts = [];
  connection;
  hearWorkers = (_news) => {};
  private readonly sockets = new Set();

  /** A reloaded tab keeps its sessionStorage. */
  constructor(device, { sessionItems = new Map(), locks = true } = {}) {
    super(device);
    const { world } = device;
    const network = this.network();
    const toOthers = (hear) => device.tellOthers(this, hear);
    const tell = (auth) => this.engine.setSession(auth).catch((error) => world.report(error));
    this.session = memoryStorage(undefined, sessionItems);
    const auth = new AuthStore({
      local: memoryStorage(() => toOthers((tab) => tab.onStorage()), device.localItems),
      session: this.session,
      tellTabs: (news) => toOthers((tab) => tab.auth.hear(structuredClone(news))),
      wait: (ms) => new Promise((resolve) => network.clock.after(ms, resolve)),
      onChange: (data, reason) => {
        if (reason) this.signOuts.push(reason);
        tell(data);
      },
    });
    this.auth = auth;
    const whileAlive =
      (method) =>
      async (...args) =>
        this.alive ? auth[method](...args) : NEVER;

    this.engine = createEngine(
      {
        ...network,
        db: this.db,
        openSocket: (namespace, credentials) => this.openSocket(namespace, credentials),
        locks: locks ? device.locks.forTab(this, this.run) : undefined,
        tabs: {
          post: (news) => toOthers((tab) => tab.hearWorkers(structuredClone(news))),
          listen: (hear) => {
            this.hearWorkers = hear;
          },
        },
        shrinkPhoto: async (blob) => ({ blob, width: 64, height: 48 }),
        storage: {
          estimate: async () => ({ usedBytes: null, quotaBytes: null, persistent: false }),
          dropCachedPhotos: async () => {},
        },
        report: (error) => world.report(error),
      },
      {
        newest: whileAlive('newest'),
        begin: whileAlive('begin'),
        update: whileAlive('update'),
        end: whileAlive('end'),
        emit: (event) => {
          if (event.kind === 'connection') this.connection = event.connection;
          if (event.kind === 'notifications') this.alerts.push(...event.notifications);
          if (event.kind === 'typing') this.typing.push(event.conversationId);
        },
      },
    );
    if (auth.current) tell(auth.current);
    else auth.newest().then(tell);
  }

  get userId() {
    return this.auth.current?.user.id;
  }

  onStorage() {
    if (this.auth.current) this.auth.reread();
    else void this.auth.newest();
  }

  override kill() {
    super.kill();
    this.device.forget(this);
    for (const socket of this.sockets) socket.close();
    this.device.world.time.after(0, () => this.db.close());
  }

  private openSocket(namespace, credentials) {
    if (!this.step()) return { on() {}, emit() {}, close() {}, transport: () => 'websocket' };
    const socket = openSocket(this.device.link, namespace, credentials, this.run);
    this.sockets.add(socket);
    return { ...socket, emit: (name, payload) => this.step() && socket.emit(name, payload) };
  }
}
