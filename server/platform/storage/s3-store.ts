import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { checkedKey, type FileStore, StorageError } from './file-store.ts';

export interface S3Settings {
  /** The bucket, in either style: https://host/bucket or https://bucket.host. May end in ?region=… */
  url: string;
  accessKey: string;
  secretKey: string;
}

const TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [50, 200];
const XML_ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function xmlValues(xml: string, tag: string): string[] {
  return Array.from(xml.matchAll(new RegExp(`<${tag}>([^<]*)</${tag}>`, 'g')), ([, text = '']) =>
    text.replace(/&(\w+);/g, (entity, name) => XML_ENTITIES[name] ?? entity),
  );
}

export function s3Store(settings: S3Settings, timeoutMs = TIMEOUT_MS): FileStore {
  const { origin, pathname, searchParams } = new URL(settings.url);
  const bucket = origin + pathname.replace(/\/$/, '');
  const client = new AwsClient({
    accessKeyId: settings.accessKey,
    secretAccessKey: settings.secretKey,
    service: 's3',
    // Without one, the library reads it from the host name, or takes us-east-1.
    region: searchParams.get('region') ?? undefined,
  });

  /** The library only signs: its own fetch loses the signal to a garbage collection. */
  async function send(method: string, path: string, signal: AbortSignal, bytes?: Uint8Array) {
    const body = bytes && new Uint8Array(bytes);
    const { url, headers } = await client.sign(bucket + path, { method, body });
    const response = await fetch(url, { method, headers, body, signal });
    return { response, body: Buffer.from(await response.arrayBuffer()) };
  }

  /** S3 asks its clients to try again after a reset connection or a 5xx. All our calls can be repeated. */
  async function sendWithRetries(method: string, path: string, bytes?: Uint8Array) {
    const signal = AbortSignal.timeout(timeoutMs);
    for (const delayMs of RETRY_DELAYS_MS) {
      // If every try fails, the last one reports it.
      const answer = await send(method, path, signal, bytes).catch(() => undefined);
      if (answer && answer.response.status < 500 && answer.response.status !== 429) return answer;
      await sleep(delayMs, undefined, { signal });
    }
    return send(method, path, signal, bytes);
  }

  /** The body of the answer, or nothing when there is no such file. */
  async function call(method: string, path: string, bytes?: Uint8Array) {
    const { response, body } = await sendWithRetries(method, path, bytes).catch((cause) => {
      throw new StorageError(
        `S3 at ${bucket} did not answer. Check S3_URL and the network.`,
        cause,
      );
    });
    if (response.ok) return body;
    const [code] = xmlValues(body.toString(), 'Code');
    if (response.status === 404 && code === 'NoSuchKey') return undefined;
    throw new StorageError(
      `S3 at ${bucket} answered ${response.status} ${code ?? response.statusText}. Check the bucket, S3_ACCESS_KEY and S3_SECRET_KEY.`,
    );
  }

  return {
    async put(key, bytes) {
      await call('PUT', `/${checkedKey(key)}`, bytes);
    },

    get: async (key) => call('GET', `/${checkedKey(key)}`),

    async delete(key) {
      await call('DELETE', `/${checkedKey(key)}`);
    },

    async *list() {
      let token: string | undefined;
      do {
        const from = token ? `&continuation-token=${encodeURIComponent(token)}` : '';
        const page = String(await call('GET', `?list-type=2${from}`));
        yield* xmlValues(page, 'Key');
        [token] = xmlValues(page, 'NextContinuationToken');
      } while (token);
    },
  };
}
