import type { Store } from './store.ts';

declare module './tables.ts' {
  interface Tables {
    generated_values: { name: string; value: string };
  }
}

/** A key or the like, made once and kept in the store, where every node and backup finds it. */
export function generatedValue(store: Store, name: string, make: () => string): Promise<string> {
  return store.transaction(async (db) => {
    await db
      .insertInto('generated_values')
      .values({ name, value: make() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const stored = db.selectFrom('generated_values').select('value').where('name', '=', name);
    return (await stored.executeTakeFirstOrThrow()).value;
  });
}
