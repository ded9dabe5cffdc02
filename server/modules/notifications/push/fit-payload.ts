import type { PushPayload } from '#domain/push/push-payload.ts';
import { shortened } from '#domain/text/characters.ts';

/** The standard asks push services to take 4,096 bytes, of which the encryption uses 103. */
const STANDARD_BYTES = 3993;
/** Mozilla relays a push to Android as base64 inside 4,096 bytes, so it refuses about 3,000. */
const RELAYED_BYTES = 2820;
const TAKES_STANDARD_SIZE = /(^|\.)(fcm\.googleapis\.com|push\.apple\.com|notify\.windows\.com)$/;

/** The sizes of payload to try at a push service, each after a 413 for the one before. */
export function payloadSizes(host: string): number[] {
  return [...(TAKES_STANDARD_SIZE.test(host) ? [STANDARD_BYTES] : []), RELAYED_BYTES, 1500, 0];
}

/** The notification, its conversation and the latest message: enough to open the thread offline. */
const MAIN_CHANGES = 3;

/** Fields that hold what someone typed. */
const TEXT_FIELDS = ['body', 'content', 'message', 'preview', 'reason'];
const SHORTEST_CUT = 15;
const CUTS = [
  Number.POSITIVE_INFINITY,
  1000,
  700,
  500,
  300,
  200,
  140,
  100,
  60,
  40,
  25,
  SHORTEST_CUT,
];

function withTextsCut(message: object, length: number): string {
  return JSON.stringify(message, (field, value) => {
    if (typeof value !== 'string' || !TEXT_FIELDS.includes(field)) return value;
    return shortened(value, length, '…');
  });
}

/**
 * JSON within `maxBytes`. Earlier messages are left out first, then texts are cut, then the main
 * changes are left out from the last.
 * If nothing fits, it gives the smallest push there is: the alert with no changes.
 */
export function fitPayload(
  payload: PushPayload,
  maxBytes: number,
  toMessage: (payload: PushPayload) => object,
): string {
  const jsonOf = (kept: number, length: number) =>
    withTextsCut(toMessage({ ...payload, changes: payload.changes.slice(0, kept) }), length);
  for (let fewest = Math.min(MAIN_CHANGES, payload.changes.length); fewest >= 0; fewest--) {
    for (const length of CUTS) {
      for (let kept = payload.changes.length; kept >= fewest; kept--) {
        const json = jsonOf(kept, length);
        if (Buffer.byteLength(json) <= maxBytes) return json;
      }
    }
  }
  return jsonOf(0, SHORTEST_CUT);
}
