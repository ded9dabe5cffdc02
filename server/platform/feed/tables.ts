import type { Entity } from '#domain/sync/changes.ts';

export interface ChangeRow {
  user_id: string;
  position: number;
  entity: Entity;
  entity_id: string;
  created_at: string;
}

declare module '../database/tables.ts' {
  interface Tables {
    feed_heads: { user_id: string; position: number };
    changes: ChangeRow;
    client_writes: {
      user_id: string;
      client_id: string;
      call: string;
      result: string;
      created_at: string;
    };
  }
}
