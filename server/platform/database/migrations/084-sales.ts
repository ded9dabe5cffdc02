import { sql } from 'kysely';
import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';
import type { Db } from '../store.ts';

export const up: Migration = async (db) => {
  await runSchemaSql(
    db,
    `
    alter table listings add column version integer not null default 1;
    alter table listings add column reserved_price double precision;
    alter table listings add column before_edit text;
    alter table messages add column notice text;
    alter table reviews add column withheld integer not null default 0;

    update listings set taken_down = 0 where taken_down = 1 and status = 'deleted';
    update listings set reserved_for = null where reserved_for is not null and status = 'deleted';
    create index listings_reserved on listings (reserved_for) where reserved_for is not null;
    drop index listings_waiting;
    create index listings_waiting on listings (updated_at, id)
      where status = 'pending' or (status = 'sold' and holds <> '[]' and status_reason is null);

    create index users_on_staff on users (role) where role <> 'user';

    create table unsettled_owners (
      owner_id text primary key references users (id),
      hidden integer not null,
      next_cursor text
    );

    create table sales (
      id text primary key,
      listing_id text not null references listings (id),
      seller_id text not null references users (id),
      buyer_id text references users (id),
      title text not null,
      category text not null,
      price double precision,
      agreed integer not null,
      confirmed integer not null,
      sold_at text not null
    );
    create index sales_of_listing on sales (listing_id, buyer_id);
    create index sales_of_seller on sales (seller_id);
    create index sales_of_buyer on sales (buyer_id);
    create index sales_by_time on sales (sold_at);

    insert into sales
      select id, id, owner_id, null, title, category, price, 0, 0, updated_at
      from listings where status = 'sold' and sold_to is null
    `,
  );
  await priceReservations(db);
  await addSalesOfThreads(db);
  await sql`update reviews set withheld = 1 where author_role = 'seller'
    and conversation_id in (select id from sales where confirmed = 0)`.execute(db);
};

async function priceReservations(db: Db) {
  const { rows } = await sql<{ id: string; offer: string }>`
    select l.id, c.offer from listings l
    join conversations c on c.listing_id = l.id and c.buyer_id = l.reserved_for
    where l.reserved_for is not null and c.offer is not null`.execute(db);
  for (const { id, offer } of rows) {
    const price: number = JSON.parse(offer).amount;
    await sql`update listings set reserved_price = ${price} where id = ${id}`.execute(db);
  }
}

/** Relisting used to forget a sale, but its message and its reviews are still there. */
async function addSalesOfThreads(db: Db) {
  const { rows } = await sql<{ id: string; offer: string | null; is_current: number }>`
    select c.id, c.offer, case when l.sold_to = c.buyer_id then 1 else 0 end as is_current
    from conversations c join listings l on l.id = c.listing_id
    where l.sold_to = c.buyer_id or c.id in (
      select conversation_id from members where reviewed = 1
      union select conversation_id from messages where detail like '%"toThisBuyer":true%'
    )`.execute(db);

  for (const thread of rows) {
    const told = await saleInMessages(db, thread.id);
    // While the sale stands the thread's own offer is exact: a pause ended a deal without a message.
    const offer = JSON.parse(thread.offer ?? 'null');
    const standing = offer?.status === 'accepted' ? Number(offer.amount) : null;
    const price = thread.is_current ? standing : (told?.agreedPrice ?? null);
    const agreed = sql.lit(price === null ? 0 : 1);
    await sql`insert into sales
      select c.id, c.listing_id, c.seller_id, c.buyer_id, l.title, l.category,
        coalesce(cast(${price} as double precision), l.price), ${agreed},
        case when m.reviewed = 1 then 1 else ${agreed} end,
        coalesce(cast(${told?.soldAt ?? null} as text), l.updated_at)
      from conversations c
      join listings l on l.id = c.listing_id
      join members m on m.conversation_id = c.id and m.user_id = c.buyer_id
      where c.id = ${thread.id}`.execute(db);
  }
}

async function saleInMessages(db: Db, threadId: string) {
  const { rows } = await sql<{ detail: string; created_at: string }>`
    select detail, created_at from messages
    where conversation_id = ${threadId} and detail is not null order by seq`.execute(db);
  let offered: number | null = null;
  let agreedPrice: number | null = null;
  let sale: { agreedPrice: number | null; soldAt: string } | undefined;
  for (const row of rows) {
    const { kind, amount, answer, toThisBuyer } = JSON.parse(row.detail);
    if (kind === 'offer') [offered, agreedPrice] = [amount, null];
    if (kind === 'offer_answer') agreedPrice = answer === 'accepted' ? offered : null;
    if (kind === 'sold' && toThisBuyer) sale = { agreedPrice, soldAt: row.created_at };
    if (kind === 'sold') agreedPrice = null;
  }
  return sale;
}
