import { createDecipheriv, createECDH, type ECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { DescribedAlert } from '#domain/push/push-message.ts';
import type { PushPayload } from '#domain/push/push-payload.ts';

interface Received {
  headers: IncomingHttpHeaders;
  bytes: number;
  payload: PushPayload & { notification: DescribedAlert };
}

/** What Mozilla's service takes for Firefox on Android. */
const FIREFOX_ANDROID_BYTES = 2999;
/** For a device that is off, Google's service keeps the pushes of this many topics. */
const TOPICS_KEPT = 4;

/** 'silence' leaves the request unanswered. */
type Reply = { status: number; headers?: Record<string, string> } | 'silence';

/** RFC 8291, written apart from the library that encrypts. */
function decrypt(body: Buffer, browserKey: ECDH, auth: Buffer): string {
  const derive = (key: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync('sha256', key, salt, info, length));
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body.readUInt8(20));
  const record = body.subarray(21 + senderKey.length);
  const info = Buffer.concat([
    Buffer.from('WebPush: info\0'),
    browserKey.getPublicKey(),
    senderKey,
  ]);
  const secret = derive(browserKey.computeSecret(senderKey), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** A push service on loopback, with one subscription. It decrypts what it gets. */
export async function startPushReceiver({ maxBytes = FIREFOX_ANDROID_BYTES } = {}) {
  const key = createECDH('prime256v1');
  const auth = randomBytes(16);
  const keys = { p256dh: key.generateKeys('base64url'), auth: auth.toString('base64url') };
  const received: Received[] = [];
  const tooLarge: number[] = [];
  /** The next answers, in order. After them it answers 201. */
  const replies: Reply[] = [];

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (body.length > maxBytes) {
      tooLarge.push(body.length);
      return response.writeHead(413).end();
    }
    const payload = JSON.parse(decrypt(body, key, auth));
    received.push({ headers: request.headers, bytes: body.length, payload });
    const reply = replies.shift() ?? { status: 201 };
    if (reply !== 'silence') response.writeHead(reply.status, reply.headers).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/device`;

  return {
    subscription: { endpoint, keys },
    received,
    tooLarge,
    replies,
    /** What a device that was off all along would get: a topic's last push, for four topics. */
    keptWhileOff() {
      const withTopic = received.filter(({ headers }) => headers.topic);
      const lastOfTopic = new Map(withTopic.map((push) => [push.headers.topic, push]));
      const kept = [...lastOfTopic.values()].slice(-TOPICS_KEPT);
      return received.filter((push) => !push.headers.topic || kept.includes(push));
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
