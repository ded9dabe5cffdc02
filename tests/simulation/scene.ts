import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { conversationIdOf, newId } from '#domain/ids.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { thread } from '#src/db/queries/thread.ts';
import { AD } from './user-steps.ts';
import { World } from './world.ts';

/** One world for a file's tests, with healthy links. Each test sets a scene of its own in it. */
export function scenes() {
  let world: World;
  beforeAll(async () => {
    world = await World.create();
  });
  afterEach(async () => {
    await world.clearDevices();
    expect(world.surprises.splice(0)).toEqual([]);
  });
  afterAll(() => world.end());

  /** A buyer, signed in on a device, who has asked a seller about an ad. */
  return async function scene({ remember = true, locks = true } = {}) {
    const { server, time } = world;
    const [seller, buyer] = [await server.person(), await server.person()];
    const as = async (user, ...call) => (await world.apiOf(user))(...call);
    const postAd = () => as(seller, 'POST', '/listings', { ...AD, title: `Oak shelf ${newId()}` });
    const threadOn = ({ id }) => ({
      listingId: id,
      conversationId: conversationIdOf(id, buyer.id),
    });
    async function startThread() {
      const ref = threadOn(await postAd());
      await as(buyer, 'POST', '/messages', { ...ref, content: 'Hello' });
      return ref;
    }

    const first = await startThread();
    const device = world.addDevice({ locks });
    const tab = device.openTab();
    await device.signIn(tab, buyer, { remember });
    await time.pass(2 * SECOND_MS);

    const read = (query, ...args) => device.read(buyer, query, ...args);
    const shown = async (ref = first) =>
      (await read(thread, ref.conversationId, 1000)).messages.filter(({ seq }) => seq !== 1);
    return {
      ...{ world, server, seller, buyer, device, tab, link: device.link, first },
      ...{ as, postAd, threadOn, startThread, read, shown },
      pass: (seconds) => time.pass(seconds * SECOND_MS),
      until: (promise) => time.until(promise),
      write: (content, ref = first, from = tab) =>
        time.until(from.engine.perform({ type: 'sendMessage', payload: { ...ref, content } })),
      perform: (type, payload, from = tab) => time.until(from.engine.perform({ type, payload })),
      reply: (content, ref = first) => as(seller, 'POST', '/messages', { ...ref, content }),
      /** The texts after the opening one, on the buyer's screen and on the server. */
      texts: async (ref = first) => (await shown(ref)).map(({ content }) => content),
      states: async (ref = first) => (await shown(ref)).map(({ delivery }) => delivery?.state),
      async arrived({ conversationId } = first) {
        const all = server.context().db.selectFrom('messages').select('content').orderBy('seq');
        const rows = await all.where('conversation_id', '=', conversationId).execute();
        return rows.slice(1).map(({ content }) => content);
      },
    };
  };
}

/** A link's rule that deals a fate to the first `times` things whose label starts so. */
export function first(start: string, fate: string, times = 1) {
  let left = times;
  return (label) => (label.startsWith(start) && left-- > 0 ? fate : undefined);
}
