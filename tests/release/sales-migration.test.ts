import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, migrateWithin } from '#server/platform/database/migrate.ts';
import { openStore } from '#server/platform/database/open-store.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/platform/settings.ts';
import { temporaryStore } from '#tests/support/temporary-store.ts';

const EARLIER = readdirSync('server/platform/database/migrations')
  .map((file) => file.replace('.ts', ''))
  .filter((name) => name < '083');
const day = (number) => `2026-01-0${number}T00:00:00.000Z`;
const created_at = day(1);
const AGREED = [
  { kind: 'offer', amount: 250 },
  { kind: 'offer_answer', answer: 'accepted' },
];
const SOLD = { kind: 'sold', toThisBuyer: true };
const offer = (status) => JSON.stringify({ amount: 250, status });

/** Ads as the second release left them, each with one thread. */
const ADS = {
  agreed: {
    ad: { status: 'sold', sold_to: 'buyer' },
    offer: offer('accepted'),
    said: [...AGREED, SOLD],
    reviews: ['seller'],
  },
  asked: { ad: { status: 'sold', sold_to: 'buyer' }, said: [SOLD], reviews: ['seller'] },
  elsewhere: { ad: { status: 'sold' }, said: [{ ...SOLD, toThisBuyer: false }] },
  relisted: { offer: offer('withdrawn'), said: [...AGREED, SOLD] },
  reserved: { ad: { reserved_for: 'buyer' }, offer: offer('accepted'), said: AGREED },
  reviewed: { said: [], reviews: ['buyer', 'seller'] },
};

async function fill(db) {
  const insert = (table, row) => db.insertInto(table).values(row).execute();
  const filled = (value, names) =>
    Object.fromEntries(names.split(' ').map((name) => [name, value]));
  for (const id of ['seller', 'buyer']) {
    const texts = filled(
      id,
      'id username username_key email email_key password_hash role locale notification_choices',
    );
    await insert('users', { ...texts, ...filled(0, 'email_confirmed show_phone'), created_at });
  }
  for (const [id, { ad, offer, said, reviews = [] }] of Object.entries(ADS)) {
    await insert('listings', {
      ...filled(id, 'id title description category city attributes photos'),
      ...filled(0, 'taken_down hidden verified demo'),
      ...{
        owner_id: 'seller',
        price: 300,
        status: 'approved',
        holds: '[]',
        created_at,
        updated_at: day(9),
        ...ad,
      },
    });
    await insert('conversations', {
      id,
      listing_id: id,
      buyer_id: 'buyer',
      seller_id: 'seller',
      last_seq: said.length,
      offer,
      created_at,
    });
    for (const user_id of ['seller', 'buyer']) {
      const zeros = filled(0, 'unread_count read_seq delivered_seq important archived');
      const reviewed = Number(reviews.includes(user_id));
      await insert('members', {
        conversation_id: id,
        user_id,
        ...zeros,
        reviewed,
        last_message_at: created_at,
      });
    }
    for (const [at, detail] of said.entries()) {
      await insert('messages', {
        ...filled(id, 'conversation_id listing_id content'),
        ...{ id: id + at, seq: at + 1, sender_id: 'seller', raises_unread: 0 },
        ...{ detail: JSON.stringify(detail), created_at: day(at + 2) },
      });
    }
    for (const role of reviews) {
      await insert('reviews', {
        ...filled(id, 'conversation_id listing_title text'),
        ...{ id: `${id} by ${role}`, author_id: role, author_role: role, rating: 1, created_at },
        subject_id: role === 'buyer' ? 'seller' : 'buyer',
      });
    }
  }
}

test('sold ads and reviewed threads become sales, with their price and time', async () => {
  const { environment, remove } = await temporaryStore();
  const settings = readSettings(environment);
  const store = await openStore(settings, createLog(settings));
  onTestFinished(() => store.close().then(remove));
  await store.transaction((db) => migrateWithin(store, db, EARLIER).then(() => fill(db)));
  await migrate(store);

  const sales = await store.db.selectFrom('sales').selectAll().orderBy('listing_id').execute();
  expect(sales).toMatchObject([
    {
      listing_id: 'agreed',
      buyer_id: 'buyer',
      price: 250,
      agreed: 1,
      confirmed: 1,
      sold_at: day(4),
    },
    {
      listing_id: 'asked',
      buyer_id: 'buyer',
      price: 300,
      agreed: 0,
      confirmed: 0,
      sold_at: day(2),
    },
    {
      listing_id: 'elsewhere',
      buyer_id: null,
      price: 300,
      agreed: 0,
      confirmed: 0,
      sold_at: day(9),
    },
    {
      listing_id: 'relisted',
      buyer_id: 'buyer',
      price: 250,
      agreed: 1,
      confirmed: 1,
      sold_at: day(4),
    },
    {
      listing_id: 'reviewed',
      buyer_id: 'buyer',
      price: 300,
      agreed: 0,
      confirmed: 1,
      sold_at: day(9),
    },
  ]);
  const withheld = store.db.selectFrom('reviews').select('id').where('withheld', '=', 1);
  expect(await withheld.execute()).toEqual([{ id: 'asked by seller' }]);
  const reserved = store.db.selectFrom('listings').selectAll().where('id', '=', 'reserved');
  expect(await reserved.execute()).toMatchObject([{ reserved_price: 250, version: 1 }]);
});
