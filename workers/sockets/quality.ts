import type { ConnectionQuality } from '../sync-api.ts';

const EXCELLENT_PING_MS = 100;
const GOOD_PING_MS = 500;

/** `transport` is undefined while there is no connection. */
export function qualityOf(transport: string | undefined, pingMs: number): ConnectionQuality {
  if (transport === 'websocket' && pingMs < EXCELLENT_PING_MS) return 'excellent';
  if (transport === 'websocket' && pingMs < GOOD_PING_MS) return 'good';
  return transport === 'polling' ? 'fair' : 'poor';
}
