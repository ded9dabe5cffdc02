import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { newId } from '#domain/ids.ts';
import type { Context } from './context.ts';
import { generatedValue } from './database/generated-values.ts';
import { migrate } from './database/migrate.ts';
import { openStore } from './database/open-store.ts';
import { createLog } from './log.ts';
import { createRateLimiter } from './rate-limiter.ts';

const HS256 = { name: 'HMAC', hash: 'SHA-256' };

export async function openContext(
  app: Pick<Context, 'modules' | 'authentication' | 'settings' | 'now'>,
): Promise<Context> {
  const { settings, modules } = app;
  const log = createLog(settings);
  const store = await openStore(settings, log);
  try {
    await migrate(store);
    const key = await generatedValue(store, 'signing_key', () => randomBytes(32).toString('hex'));
    const signingKey = Buffer.from(key, 'hex');
    const limiter = await createRateLimiter(settings, store, log);
    const context: Context = {
      ...app,
      log,
      store,
      db: store.db,
      limiter,
      signingKey,
      tokenKey: await crypto.subtle.importKey('raw', signingKey, HS256, false, ['sign', 'verify']),
      feedEpoch: await generatedValue(store, 'feed_epoch', () => newId().slice(0, 8)),
      signals: new EventEmitter(),
      async close() {
        for (const module of modules) await module.close?.(context);
        await limiter.close();
        await store.close();
      },
    };
    for (const module of modules) await module.open?.(context);
    return context;
  } catch (error) {
    await store.close();
    throw error;
  }
}
