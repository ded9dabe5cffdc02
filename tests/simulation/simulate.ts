import { HOUR_MS, MINUTE_MS, NOTIFICATION_REFRESH_MS, SECOND_MS } from '#domain/timing.ts';
import { isUnsent } from '#src/db/outbox.ts';
import { isLoaded } from '#src/db/queries/profile.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { differencesFromOnline } from './as-online.ts';
import { divergences, leaks, serverView } from './compare.ts';
import { Ledger } from './ledger.ts';
import { MISHAPS, mishaps } from './mishaps.ts';
import { AD, USER_STEPS, userSteps } from './user-steps.ts';
import { World } from './world.ts';

const MISHAP_CHANCE = 0.25;
const HEALING_MS = 5 * MINUTE_MS;

/**
 * One seed: three people on four devices make `operations` steps while things go wrong. Then the
 * links heal, and all is held against the server. Gives the problems found, and what was done.
 */
export async function simulate({ seed, operations = 100, without, trace = () => {} }) {
  const world = await World.create({ seed, without });
  const realRandomValues = crypto.getRandomValues;
  // Ids decide some orders, so they come from the seed too.
  crypto.getRandomValues = (bytes) => bytes.map(() => world.dice.between(0, 255));
  try {
    const run = new Run(world, trace);
    await run.populate();
    world.faulty = true;
    while (run.operations < operations) await run.step();
    world.faulty = false;
    await run.heal();
    const problems = await run.check();
    if (!without) {
      await world.clearDevices();
      problems.push(...(await differencesFromOnline(world, trace)));
    }
    problems.push(
      ...world.surprises.map(
        (error) => `error: ${error} ${error.cause ?? error.inner ?? ''} ${error.stack}`,
      ),
    );
    const types = run.ledger.writes.map(({ action }) => action.type);
    return { problems, operations, types, faults: world.faults, mishaps: run.mishaps };
  } finally {
    crypto.getRandomValues = realRandomValues;
    await world.end();
  }
}

class Run {
  readonly ledger = new Ledger();
  operations = 0;
  mishaps = 0;
  private readonly users = [];
  private readonly ads = [];
  private readonly problems = [];
  /** Each device's usual user. */
  private readonly homes = new Map();
  private readonly everyTab = new Set();

  constructor(
    private readonly world,
    private readonly trace,
  ) {}

  async populate() {
    const { world } = this;
    for (const name of ['amal', 'badr', 'dounia']) {
      const user = await world.server.person({ username: name });
      const api = await world.apiOf(user);
      this.users.push(user);
      this.ads.push(await api('POST', '/listings', { ...AD, title: `Oak shelf of ${name}` }));
    }
    for (const user of [...this.users, this.users[0]]) {
      const device = world.addDevice({ locks: world.dice.chance(0.85) });
      this.homes.set(device, user);
      await device.signIn(device.openTab(), user, { remember: world.dice.chance(0.8) });
    }
    await world.time.pass(world.dice.pick([0, SECOND_MS]));
  }

  async step() {
    const { world, ledger, users } = this;
    const { dice, time } = world;
    await time.pass(dice.pick([0, 0, 30, 300, 1000, 4000]));
    const device = dice.pick(world.devices);
    const tab = dice.pick(device.tabs.filter(({ frozen }) => !frozen)) ?? device.openTab();
    this.everyTab.add(tab);
    const log = (what) => this.trace(`${time.now} ms, ${device.name}: ${what}`);
    if (!tab.userId) await time.pass(SECOND_MS);
    if (!tab.alive || tab.frozen) return;
    if (!tab.userId) {
      const user = dice.chance(0.7) ? this.homes.get(device) : dice.pick(users);
      log(`${user.username} logs in`);
      await device.signIn(tab, user, { remember: dice.chance(0.8) });
      this.problems.push(...(await leaks(world, device, users)));
      return;
    }
    if (dice.chance(MISHAP_CHANCE)) {
      const name = dice.weighted(MISHAPS);
      log(name);
      this.mishaps++;
      return mishaps({ world, dice, device, tab, ledger })[name]();
    }

    const user = users.find(({ id }) => id === tab.userId);
    const name = dice.weighted(USER_STEPS);
    const word = `w${++this.operations}`;
    log(`${user.username} ${name} ${word}`);
    const perform = async (type, payload, { replacing, recording } = {}) => {
      const action = { type, payload };
      if (tab.userId !== user.id) return;
      const write = ledger.note(device, user, action);
      if (replacing) return tab.engine.replace(replacing, action);
      if (recording) await tab.engine.sendVoice(recording, action, 'voice');
      write.entryId = recording?.id ?? (await tab.engine.perform(action));
      write.owed = true;
      log(`  stored ${type} ${JSON.stringify(payload).slice(0, 160)}`);
    };
    const steps = userSteps({
      ...{ dice, tab, user, word, perform, ledger, ads: this.ads },
      others: users.filter((other) => other !== user),
      read: async (query) => (await time.track(device.read(user, query))) ?? [],
      reviewsOf: ({ id }) => {
        const reviews = world.server.context().db.selectFrom('reviews').select('id');
        return time.track(reviews.where('subject_id', '=', id).execute());
      },
    });
    // A step never ends if its tab is killed halfway.
    let isOver = false;
    Promise.resolve(steps[name]())
      .catch((error) => world.report(error))
      .finally(() => {
        isOver = true;
      });
    await time.pass(MINUTE_MS, () => isOver || !tab.alive);
  }

  /** No `online` event is fired and no tab is reloaded: the engine must find its own way back. */
  async heal() {
    const { devices, time } = this.world;
    for (const device of devices) {
      device.link.comeBack();
      for (const tab of device.tabs) {
        tab.stepsLeft = Number.POSITIVE_INFINITY;
        tab.thaw();
      }
      if (device.tabs.length === 0) device.openTab();
    }
    await time.pass(NOTIFICATION_REFRESH_MS);
    for (const device of devices) {
      const writers = new Set((await device.db.outbox.toArray()).map(({ userId }) => userId));
      const present = device.tabs[0].userId;
      const turns = this.users.filter(({ id }) => id === present || writers.has(id));
      turns.sort((a, b) => Number(b.id === present) - Number(a.id === present));
      for (const user of turns.length > 0 ? turns : [this.homes.get(device)]) {
        await this.drain(device, user);
      }
    }
  }

  private async drain(device, user) {
    const { time } = this.world;
    for (const end = time.now + HEALING_MS; time.now < end; await time.pass(2 * SECOND_MS)) {
      const [tab] = device.tabs;
      if (tab.userId !== user.id) await device.signIn(tab, user);
      const entries = await device.read(user, outbox);
      const held = ({ lane }) =>
        entries.some(
          (entry) =>
            entry.lane === lane &&
            entry.delivery.state === 'failed' &&
            entry.type === 'createListing',
        );
      if ((await device.read(user, isLoaded)) && entries.filter(isUnsent).every(held)) return;
    }
  }

  async check() {
    const { world, users, problems } = this;
    const left = [];
    for (const device of world.devices) {
      problems.push(...(await leaks(world, device, users)));
      const entries = await device.db.outbox.toArray();
      const shown = entries.filter(
        ({ type, delivery }) => delivery.state !== 'acknowledged' && !type.startsWith('mark'),
      );
      left.push(...shown);
      // Failed entries are accounted for here. Without them, the screens must equal the server.
      await device.db.outbox.bulkDelete(shown.map(({ order }) => order));
      await device.tabs[0].engine.setVisible(true);
    }
    // Jobs that wait to gather alerts are due now, and not halfway through the comparison.
    world.server.skip(HOUR_MS);
    await world.server.runJobs();
    await world.time.pass(2 * NOTIFICATION_REFRESH_MS + 5 * SECOND_MS);
    problems.push(...(await this.ledger.problems(world.server.context().db, left)));

    const truths = new Map();
    for (const device of world.devices) {
      const user = users.find(({ id }) => id === device.tabs[0].userId);
      if (!user) {
        problems.push(`signed out: ${device.name}, by ${device.tabs[0].signOuts.at(-1)}`);
        continue;
      }
      if (!truths.has(user)) truths.set(user, await serverView(world, user));
      problems.push(...(await divergences(device, user, truths.get(user))));
    }
    for (const { alerts } of this.everyTab) {
      const names = alerts.map(({ id, createdAt }) => `${id} ${createdAt}`);
      if (new Set(names).size < names.length) problems.push('doubled: a tab alerted twice');
    }
    return problems;
  }
}
