import type { PushPayload } from '#domain/push/push-payload.ts';
import { shortened } from '#domain/text/characters.ts';

/** Push services take 4,096 bytes, of which the encryption uses 103. */
const MAX_PAYLOAD_BYTES = 3993;

/** Fields that hold what someone typed. */
const TEXT_FIELDS = ['content', 'message', 'preview', 'reason'];
/** Tried in turn. With the last, a notification alone always fits. */
const CUTS = [Number.POSITIVE_INFINITY, 1000, 700, 500, 400, 300, 200, 140, 100, 60];

function withTextsCut(payload: PushPayload, length: number): string {
  return JSON.stringify(payload, (field, value) => {
    if (typeof value !== 'string' || !TEXT_FIELDS.includes(field)) return value;
    return shortened(value, length, '…');
  });
}

/** JSON within the limit. Texts are cut first, then changes are left out from the last. */
export function fitPayload(payload: PushPayload): string {
  for (let kept = payload.changes.length; kept > 0; kept--) {
    for (const length of CUTS) {
      const json = withTextsCut({ ...payload, changes: payload.changes.slice(0, kept) }, length);
      if (Buffer.byteLength(json) <= MAX_PAYLOAD_BYTES) return json;
    }
  }
  throw new Error('A notification is too large for a push.');
}
