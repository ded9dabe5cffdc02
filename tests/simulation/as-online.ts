import { conversationIdOf, newId } from '#domain/ids.ts';
import { MINUTE_MS, SECOND_MS } from '#domain/timing.ts';
import { isUnsent } from '#src/db/outbox.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { AD, userSteps } from './user-steps.ts';

const STEPS = 12;
const DRAINING_MS = 10 * MINUTE_MS;

/** The steps that can bear on each other. */
const DEALING = {
  writeMessage: 4,
  startConversation: 1,
  makeOffer: 1,
  answerOffer: 3,
  proposeTime: 1,
  markThread: 2,
  postAd: 0.5,
  editAd: 1,
  changeAdStatus: 3,
  changeAds: 2,
  block: 4,
  review: 1,
};

/** A user with offers on two ads from two people, one of whom also sells, and a device. */
async function cast(world) {
  const people = [];
  for (let count = 0; count < 3; count++) people.push(await world.server.person());
  const [user, ...others] = people;
  const api = await world.apiOf(user);
  const post = (as) => as('POST', '/listings', { ...AD, title: `Oak shelf ${newId()}` });
  const own = [await post(api), await post(api)];
  const ads = [await post(await world.apiOf(others[0]))];
  const offers = [];
  for (const other of others) {
    const as = await world.apiOf(other);
    for (const { id: listingId } of own) {
      const detail = { kind: 'offer', amount: 200 };
      offers.push(await as('POST', '/messages', { listingId, content: 'Offer', detail }));
    }
  }
  const device = world.addDevice();
  const tab = device.openTab();
  await device.signIn(tab, user);
  await world.time.pass(2 * SECOND_MS);

  const read = async (query) => (await world.time.track(device.read(user, query))) ?? [];
  async function drain() {
    for (const end = world.time.now + DRAINING_MS; world.time.now < end; ) {
      await world.time.pass(SECOND_MS);
      const entries = await read(outbox);
      const refusedAds = entries.filter(
        (entry) => entry.type === 'createListing' && !isUnsent(entry),
      );
      const isHeld = ({ lane }) => refusedAds.some((ad) => ad.lane === lane);
      if (entries.filter(isUnsent).every(isHeld)) return;
    }
    throw new Error('The outbox did not drain.');
  }

  /** What has failed and what the server holds, in terms that do not depend on ids. */
  async function outcome() {
    const failed = (await read(outbox))
      .filter((entry) => !isUnsent(entry))
      .map(({ type, delivery }) => `${type} (${delivery.reason.code})`);
    const facts = [];
    for (const [index, { id }] of own.entries()) {
      const { status, reserved } =
        (await api('GET', '/users/listings')).find((ad) => ad.id === id) ?? {};
      facts.push(`ad ${index} is ${status}, reserved ${reserved}`);
    }
    const conversations = await api('GET', '/messages/conversations');
    const ids = [
      ...offers.map((offer) => offer.conversationId),
      conversationIdOf(ads[0].id, user.id),
    ];
    for (const [index, id] of ids.entries()) {
      const { lastSeq, offer, meeting, archived, important } =
        conversations.find((held) => held.id === id) ?? {};
      facts.push(
        `thread ${index} is ${JSON.stringify([lastSeq, offer?.status, meeting?.at, archived, important])}`,
      );
    }
    return { failed, facts };
  }

  const ids = [...people, ...own, ...ads, ...offers].map(({ id }) => id);
  return { user, others, ads, device, tab, read, drain, outcome, ids };
}

/**
 * A user takes random steps offline, and reconnects over a faulty link. A twin with the same ads
 * and offers then takes the same steps online, one at a time. An action may fail for the user only
 * if it failed for the twin, and the server must end the same for both.
 */
export async function differencesFromOnline(world, trace) {
  const { dice, time } = world;
  const [offline, online] = [await cast(world), await cast(world)];
  const twinIds = new Map(offline.ids.map((id, index) => [id, online.ids[index]]));

  offline.device.link.goDown();
  await time.pass(SECOND_MS);
  const actions = [];
  async function perform(type, payload) {
    trace(`offline: ${type} ${JSON.stringify(payload).slice(0, 160)}`);
    if (type === 'createListing') twinIds.set(payload.id, newId());
    // The twin's device does not hold this one's photos.
    if (type === 'createListing') payload.fields.photos = [];
    actions.push({ type, payload });
    await offline.tab.engine.perform({ type, payload });
  }
  for (let step = 0; step < STEPS; step++) {
    const steps = userSteps({ ...offline, dice, perform, word: `o${step}` });
    await time.until(Promise.resolve(steps[dice.weighted(DEALING)]()));
  }
  online.device.link.rule = () => 'pass';
  world.faulty = true;
  offline.device.link.comeBack();
  await offline.drain();
  world.faulty = false;

  for (const action of actions) {
    const json = JSON.stringify(action).replaceAll(/[0-9a-z]{20}/g, (id) => twinIds.get(id) ?? id);
    await time.until(online.tab.engine.perform(JSON.parse(json)));
    await online.drain();
  }

  const [found, expected] = [await offline.outcome(), await online.outcome()];
  const problems = [];
  for (const failure of found.failed) {
    const index = expected.failed.indexOf(failure);
    if (index === -1) problems.push(`not as online: ${failure} failed`);
    else expected.failed.splice(index, 1);
  }
  for (const [index, fact] of found.facts.entries()) {
    const wanted = expected.facts[index];
    if (fact !== wanted) problems.push(`not as online: ${fact}, and online ${wanted}`);
  }
  return problems;
}
