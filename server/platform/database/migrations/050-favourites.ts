import { runSchemaSql } from '../schema-sql.ts';
import type { Db } from '../store.ts';

export function up(db: Db): Promise<void> {
  return runSchemaSql(
    db,
    `
    create table favourites (
      user_id text not null references users (id),
      listing_id text not null references listings (id),
      lowest_price double precision,
      created_at text not null,
      primary key (user_id, listing_id)
    );
    create index favourites_by_user on favourites (user_id, created_at, listing_id);
    create index favourites_by_listing on favourites (listing_id, created_at);
    `,
  );
}
