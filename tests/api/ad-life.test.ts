import { describe, expect, test } from 'vitest';
import { DAY_MS } from '#domain/timing.ts';
import { diceOf } from '#tests/simulation/dice.ts';
import { serverForTests, startTestServer } from '#tests/support/test-server.ts';

const SEEDS = Number(process.env.LIFE_SEEDS ?? 5);
const STEPS = 60;

/** What the buyer's thread must say last when one of these actions ends their reservation. */
const CAUSES = {
  pause: ['paused'],
  expire: ['expired'],
  reject: ['moderated'],
  takeDown: ['moderated'],
  uphold: ['moderated'],
  delete: ['deleted'],
  withdraw: ['withdrawn'],
  sell: ['sold', 'sold_elsewhere'],
};
const causeOf = ({ notice, detail }) => notice ?? detail?.answer ?? detail?.kind;

/** One ad, its people, and what the test itself remembers of what they did. */
async function stage(server, dice) {
  const people = {
    seller: await server.person(),
    moderator: await server.person({ role: 'admin' }),
  };
  const buyers = [await server.person(), await server.person(), await server.person()];
  const { seller, moderator } = people;
  const ad = await seller.postAd({ title: 'Lamp 0' });
  const path = `/listings/${ad.id}`;
  const move = (person, status, more = {}) => person.post(`${path}/status`, { status, ...more });
  await move(moderator, 'approved');
  const say = (person, buyer, detail?) =>
    person.post('/messages', {
      listingId: ad.id,
      conversationId: `${ad.id}-${buyer.id}`,
      content: 'Hi',
      detail,
    });
  for (const buyer of buyers) await say(buyer, buyer);

  const known = {
    acceptedTitles: new Set(['Lamp 0']),
    sales: [],
    /** The buyers who agreed a price for a sale, or confirmed one. */
    vouching: new Set(),
    reviewedBySeller: new Set(),
    suspended: false,
  };
  const isModerated = server.context().settings.MODERATION === 'all';

  async function look() {
    const { db } = server.context();
    const threads = [];
    for (const buyer of buyers) threads.push((await buyer.get('/messages/conversations')).data[0]);
    return {
      row: await db.selectFrom('listings').selectAll().where('id', '=', ad.id).executeTakeFirst(),
      sales: await db
        .selectFrom('sales')
        .selectAll()
        .where('listing_id', '=', ad.id)
        .orderBy('sold_at')
        .execute(),
      threads,
    };
  }

  async function signInAgain() {
    for (const person of [seller, moderator, ...buyers])
      Object.assign(person, await server.signIn(person.id));
  }

  function actions({ row, threads }, step) {
    const at = dice.between(0, buyers.length - 1);
    const [buyer, thread] = [buyers[at], threads[at]];
    const answer = (person, answer) =>
      say(person, buyer, { kind: 'offer_answer', offerId: thread.offer?.id ?? 'none', answer });
    const review = (person) => person.post('/reviews', { conversationId: thread.id, rating: 1 });
    const onSuccess = async (call, note) => {
      const result = await call;
      if (result.status < 300) note();
      return result;
    };
    async function resolve(body) {
      const open = (await moderator.get('/admin/reports')).data;
      const report = open.find(({ subjectId }) => subjectId === ad.id);
      return report && moderator.post(`/admin/reports/${report.id}/resolve`, body);
    }
    const hasSale = known.sales.some((sale) => sale.buyer_id === buyer.id);

    return {
      edit() {
        const isBanned = dice.chance(0.4);
        const title = `${isBanned ? 'Cannabis' : 'Lamp'} ${step}`;
        if (!isBanned && !isModerated) known.acceptedTitles.add(title);
        return seller.patch(path, { title });
      },
      pause: () => move(seller, 'deactivated'),
      resume: () => move(seller, 'approved'),
      renew: () => seller.post(`${path}/renew`),
      delete: () => move(seller, 'deleted'),
      sell() {
        const buyerId = dice.pick([buyer.id, null, row.reserved_for]);
        return onSuccess(move(seller, 'sold', { buyerId }), () => {
          if (row.status === 'sold') return;
          const agreed = buyerId !== null && buyerId === row.reserved_for;
          const offer = threads.find(({ offer }) => offer?.status === 'accepted')?.offer;
          known.sales.push({ buyer_id: buyerId, price: agreed ? offer.amount : ad.price });
          if (agreed) known.vouching.add(buyerId);
        });
      },
      async agree() {
        const made = await say(buyer, buyer, { kind: 'offer', amount: 100 + step });
        if (made.status !== 201) return made;
        // The offer itself has changed the thread, whatever the answer.
        await say(seller, buyer, {
          kind: 'offer_answer',
          offerId: made.data.id,
          answer: 'accepted',
        });
      },
      withdraw: () => answer(dice.pick([buyer, seller]), 'withdrawn'),
      sellerReviews: () => onSuccess(review(seller), () => known.reviewedBySeller.add(buyer.id)),
      async buyerReviews() {
        const result = await onSuccess(review(buyer), () => known.vouching.add(buyer.id));
        expect(result.body.code === 'no_sale').toBe(!hasSale);
        return result;
      },
      confirm: () =>
        onSuccess(buyer.post(`/messages/conversation/${thread.id}/confirm-sale`), () =>
          known.vouching.add(buyer.id),
        ),
      async report() {
        for (const each of buyers)
          await each.post('/reports', { subject: 'listing', subjectId: ad.id, reason: 'scam' });
      },
      dismiss: () => resolve({ outcome: 'dismissed' }),
      uphold: () => resolve({ outcome: 'upheld', remove: true }),
      approve: () =>
        onSuccess(move(moderator, 'approved', { version: row.version }), () =>
          known.acceptedTitles.add(row.title),
        ),
      async approveUnseen() {
        const result = await move(moderator, 'approved', { version: row.version - 1 });
        expect(result.body.code).toBe('listing_changed');
        return result;
      },
      reject: () => move(moderator, 'rejected', { reason: 'scam' }),
      takeDown: () => move(moderator, 'deactivated', { reason: 'scam' }),
      async suspend() {
        known.suspended = !known.suspended;
        await moderator.patch(`/admin/users/${seller.id}`, { suspended: known.suspended });
        await signInAgain();
      },
      async expire() {
        server.skip(61 * DAY_MS);
        await server.runJobs();
        await signInAgain();
      },
    };
  }

  async function checkPublic({ row }) {
    const page = await server.guest.get(path);
    const found = await server.guest.get(`/listings?seller=${seller.id}`);
    const hasPage = ['approved', 'sold'].includes(row.status) && !known.suspended;
    expect(page.status, 'its page').toBe(hasPage ? 200 : 404);
    if (hasPage) expect(known.acceptedTitles).toContain(page.data.title);
    expect(found.body.total, 'in search').toBe(Number(hasPage && row.status === 'approved'));

    const queue = (await moderator.get('/admin/queue?limit=100')).data.map(({ id }) => id);
    const hasUnseenEdit = row.status === 'sold' && row.holds !== '[]' && !row.status_reason;
    const waits = (row.status === 'pending' || hasUnseenEdit) && !known.suspended;
    expect(queue.includes(ad.id), 'in the queue').toBe(waits);

    for (const { id } of buyers) {
      const isShown = known.reviewedBySeller.has(id) && known.vouching.has(id);
      expect((await server.guest.get(`/sellers/${id}`)).data.reviewCount, 'reviews').toBe(
        Number(isShown),
      );
    }
  }

  return { known, look, actions, checkPublic };
}

function checkDeal(name, before, after) {
  const { row, threads } = after;
  const buyerOf = ({ id }) => id.split('-')[1];
  const agreed = threads.filter(({ offer }) => offer?.status === 'accepted').map(buyerOf);
  if (row.reserved_for) {
    expect(['approved', 'pending']).toContain(row.status);
    expect(agreed).toEqual([row.reserved_for]);
  } else expect(agreed.filter((id) => id !== row.sold_to)).toEqual([]);

  for (const [at, thread] of threads.entries()) {
    const earlier = before.threads[at];
    if (thread.offer?.status === 'withdrawn' && earlier.offer?.status !== 'withdrawn') {
      expect(name).toBe('withdraw');
    }
    if (buyerOf(thread) !== before.row.reserved_for || row.reserved_for === buyerOf(thread))
      continue;
    expect(thread.lastSeq, 'one message ends a reservation').toBe(earlier.lastSeq + 1);
    expect(CAUSES[name] ?? []).toContain(causeOf(thread.lastMessage));
    if (name === 'sell')
      expect(causeOf(thread.lastMessage) === 'sold').toBe(row.sold_to === buyerOf(thread));
  }
}

/** Favours the actions that lead somewhere from this state, but leaves every one possible. */
function weightsFor({ row }, known, names) {
  const likely = {
    approved: row.reserved_for
      ? { edit: 6, report: 5, sell: 5, pause: 3, withdraw: 4, expire: 2 }
      : { agree: 30, sell: 4 },
    pending: { approve: 14, dismiss: 8 },
    rejected: { edit: 30 },
    deactivated: row.taken_down ? { approve: 20, edit: 5 } : { resume: 12, sell: 6, edit: 5 },
    sold: { resume: 10, edit: 5, sellerReviews: 6, confirm: 3, buyerReviews: 3 },
  }[row.status];
  const even = Object.fromEntries(names.map((name) => [name, 1]));
  return { ...even, delete: 0.1, ...likely, ...(known.suspended && { suspend: 30 }) };
}

describe.each(['auto', 'all'])('with MODERATION=%s', (MODERATION) => {
  const server = serverForTests({ MODERATION });

  test.each(Array.from({ length: SEEDS }, (_, at) => at + 1))(
    'any sequence of actions keeps the rules of an ad’s life (seed %i)',
    async (seed) => {
      const dice = diceOf(seed * (MODERATION === 'all' ? -1 : 1));
      const { known, look, actions, checkPublic } = await stage(server, dice);
      const done = [];
      let before = await look();
      for (let step = 1; step <= STEPS && before.row.status !== 'deleted'; step++) {
        const choices = actions(before, step);
        const name = dice.weighted(weightsFor(before, known, Object.keys(choices)));
        done.push(name);
        try {
          const result = await choices[name]();
          const after = await look();
          expect(result?.status ?? 200).toBeLessThan(500);
          if (result?.status >= 400) expect(after, 'a refusal changes nothing').toEqual(before);
          if (before.row.taken_down && !after.row.taken_down)
            expect(['approve', 'delete']).toContain(name);
          expect(after.row.version - before.row.version).toBe(
            Number(name === 'edit' && result.status === 200),
          );
          expect(after.sales).toMatchObject(known.sales);
          checkDeal(name, before, after);
          await checkPublic(after);
          before = after;
        } catch (error) {
          error.message += `\nafter: ${done.join(', ')}`;
          throw error;
        }
      }
    },
    30_000,
  );
});

describe('with every ad moderated', () => {
  const server = serverForTests({ MODERATION: 'all' });

  async function online() {
    const [seller, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
    const ad = await seller.postAd();
    const path = `/listings/${ad.id}`;
    const move = (person, status, more = {}) => person.post(`${path}/status`, { status, ...more });
    await move(moderator, 'approved');
    return { seller, moderator, ad, path, move };
  }

  test('a reservation outlasts the approval of an edit, and dismissed reports', async () => {
    const { seller, moderator, ad, path, move } = await online();
    const buyer = await server.person();
    const say = (person, detail) =>
      person.post('/messages', { listingId: ad.id, content: 'Hi', detail });
    const offerId = (await say(buyer, { kind: 'offer', amount: 250 })).data.id;
    await say(seller, { kind: 'offer_answer', offerId, answer: 'accepted' });
    await seller.patch(path, { title: 'Oak shelves' });
    expect((await move(moderator, 'approved')).data).toMatchObject({ reserved: true });

    const report = { subject: 'listing', subjectId: ad.id, reason: 'scam' };
    const filed = [];
    for (let count = 0; count < 3; count++)
      filed.push(await (await server.person()).post('/reports', report));
    expect((await seller.get(path)).data.status).toBe('pending');
    await moderator.post(`/admin/reports/${filed[0].data.id}/resolve`, { outcome: 'dismissed' });
    expect((await seller.get(path)).data).toMatchObject({ status: 'approved', reserved: true });
  });

  test('a sold ad keeps its page while an edit of it waits in the queue', async () => {
    const { seller, moderator, ad, path, move } = await online();
    await move(seller, 'deactivated');
    expect((await move(seller, 'sold')).data.status).toBe('sold');
    await seller.patch(path, { title: 'Pine shelf' });
    expect((await server.guest.get(path)).data.title).toBe(ad.title);
    expect((await moderator.get('/admin/queue')).data).toMatchObject([
      { listing: { title: 'Pine shelf' }, beforeEdit: { title: ad.title } },
    ]);
    await moderator.post('/admin/queue', { ids: [ad.id], status: 'approved' });
    expect((await server.guest.get(path)).data).toMatchObject({
      title: 'Pine shelf',
      status: 'sold',
    });
  });

  test('a moderator judges their own ad only if they are the only staff', async () => {
    const alone = await startTestServer({ MODERATION: 'all' });
    const admin = await alone.person({ role: 'admin' });
    const approve = (ad) => admin.post(`/listings/${ad.id}/status`, { status: 'approved' });
    const [first, second] = [await admin.postAd(), await admin.postAd()];
    const answers = [await approve(first)];
    await alone.person({ role: 'moderator' });
    answers.push(
      await approve(second),
      await admin.patch(`/listings/${first.id}`, { verified: true }),
    );
    const bulk = await admin.post('/admin/queue', { ids: [second.id], status: 'approved' });
    await alone.stop();
    expect(answers.map(({ body }) => body.code)).toEqual([undefined, 'own_ad', 'own_ad']);
    expect(bulk.body).toEqual({ data: [], skipped: [{ id: second.id, code: 'own_ad' }] });
  });
});
