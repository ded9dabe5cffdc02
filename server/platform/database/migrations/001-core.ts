import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table generated_values (name text primary key, value text not null);

    create table jobs (
      id text primary key,
      type text not null,
      payload text not null,
      merge_key text unique,
      attempts integer not null,
      run_at text not null
    );
    create index jobs_due on jobs (type, run_at);

    create table users (
      id text primary key,
      username text not null,
      username_key text not null unique,
      email text not null,
      email_key text not null unique,
      email_confirmed integer not null,
      password_hash text not null,
      role text not null,
      name text,
      avatar text,
      city text,
      phone text,
      show_phone integer not null,
      locale text not null,
      notification_choices text not null,
      created_at text not null,
      suspended_at text,
      deleted_at text
    );

    create table sessions (
      id text primary key,
      user_id text not null references users (id),
      generation integer not null,
      remembered integer not null,
      user_agent text not null,
      created_at text not null,
      refreshed_at text not null
    );
    create index sessions_of_user on sessions (user_id);

    create table feed_heads (user_id text primary key, position bigint not null);
    create table changes (
      user_id text not null,
      position bigint not null,
      entity text not null,
      entity_id text not null,
      created_at text not null,
      primary key (user_id, position)
    );
    create table client_writes (
      user_id text not null,
      client_id text not null,
      call text not null,
      result text not null,
      created_at text not null,
      primary key (user_id, client_id)
    );

    create table photos (
      id text primary key,
      owner_id text not null references users (id),
      width integer not null,
      height integer not null,
      color text not null,
      fingerprint text not null,
      created_at text not null
    );
    create index photos_of_owner on photos (owner_id);
    create index photos_by_fingerprint on photos (fingerprint);
    create table photo_uses (
      used_by text not null,
      photo_id text not null references photos (id) on delete cascade,
      primary key (used_by, photo_id)
    );
    create index uses_of_photo on photo_uses (photo_id);

    create table listings (
      id text primary key,
      owner_id text not null references users (id),
      client_id text,
      title text not null,
      description text not null,
      price double precision,
      category text not null,
      city text not null,
      locality text,
      attributes text not null,
      photos text not null,
      status text not null,
      status_reason text,
      holds text not null,
      taken_down integer not null,
      hidden integer not null,
      verified integer not null,
      demo integer not null,
      reserved_for text,
      sold_to text,
      created_at text not null,
      updated_at text not null,
      published_at text
    );
    create index listings_of_owner on listings (owner_id, created_at, id);
    create index listings_by_status on listings (status, published_at);
    create unique index listings_by_client_id on listings (owner_id, client_id)
      where client_id is not null;

    create table conversations (
      id text primary key,
      listing_id text not null references listings (id),
      buyer_id text not null references users (id),
      seller_id text not null references users (id),
      last_seq integer not null,
      offer text,
      created_at text not null
    );
    create index conversations_of_listing on conversations (listing_id);

    create table members (
      conversation_id text not null references conversations (id),
      user_id text not null references users (id),
      unread_count integer not null,
      read_seq integer not null,
      delivered_seq integer not null,
      important integer not null,
      archived integer not null,
      reviewed integer not null,
      last_message_at text not null,
      primary key (conversation_id, user_id)
    );
    create index inbox on members (user_id, last_message_at, conversation_id);

    create table messages (
      id text primary key,
      conversation_id text not null references conversations (id),
      listing_id text not null,
      seq integer not null,
      sender_id text not null references users (id),
      client_id text,
      content text not null,
      detail text,
      raises_unread integer not null,
      created_at text not null,
      unique (conversation_id, seq)
    );
    create unique index messages_by_client_id on messages (sender_id, client_id);

    create table audit_log (
      id text primary key,
      actor_id text not null references users (id),
      action text not null,
      subject_id text,
      subject text not null,
      note text,
      created_at text not null
    );
    create index audit_log_by_time on audit_log (created_at, id);

    create table notifications (
      id text primary key,
      user_id text not null references users (id),
      type text not null,
      read integer not null,
      wording text not null,
      listing_id text,
      conversation_id text,
      link text,
      created_at text not null
    );
    create index notifications_of_user on notifications (user_id, created_at, id)
    `,
  );
