import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { MAX_PHOTO_BYTES } from '#domain/limits.ts';
import { SECOND_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import { guardedAgent, isLoopbackHost, isPublicHost } from '#server/platform/http/public-hosts.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Settings } from '#server/platform/settings.ts';
import { fileTooLarge } from '#server/platform/storage/with-upload.ts';
import { HostUnavailable, politely } from './host-pacing.ts';

const TIMEOUT_MS = 20 * SECOND_MS;
const MAX_REDIRECTS = 5;
const FETCHES_PER_ACCOUNT = { name: 'photo-fetches', calls: 3000, seconds: 3600 };
/** Failures of the network that may pass. An unknown name or a bad certificate will not. */
const PASSING = /^(?:ABORT_ERR|ECONN|ETIMEDOUT|EAI_AGAIN|EPIPE|E(?:HOST|NET)UNREACH)/;

type GuardSettings = Pick<Settings, 'PHOTO_FETCH_ALLOW_LOOPBACK'>;

/** A shop chooses the address and the server asks for it, so it must not lead inside our network. */
export function checkedAddress(address: string, settings: GuardSettings, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    if (isPublicHost(url.hostname) && url.port === '') return url;
    if (isLoopbackHost(url.hostname) && settings.PHOTO_FETCH_ALLOW_LOOPBACK === 'on') return url;
  }
  throw new Refusal(400, 'photo_address');
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  if (Number(response.headers['content-length']) > MAX_PHOTO_BYTES)
    throw fileTooLarge(MAX_PHOTO_BYTES);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_PHOTO_BYTES) throw fileTooLarge(MAX_PHOTO_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The photo, or the address that it has moved to. */
async function ask(url: URL, settings: Settings, signal: AbortSignal): Promise<Buffer | string> {
  const request = (url.protocol === 'https:' ? https : http).get(url, {
    agent: guardedAgent(url, settings.PHOTO_FETCH_ALLOW_LOOPBACK === 'on'),
    headers: {
      accept: 'image/jpeg, image/png, image/webp, image/avif, */*;q=0.1',
      'user-agent': `Joutia (+${settings.PUBLIC_URL})`,
    },
    signal,
  });
  // Once the response has begun, reading it reports the same failure.
  request.on('error', () => {});
  try {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const { statusCode: status = 0, headers } = response;
    if (status === 200) return await bodyOf(response);
    if (status >= 300 && status < 400 && headers.location) return headers.location;
    if (status >= 500 || status === 408 || status === 429)
      throw new HostUnavailable(Number(headers['retry-after']) * SECOND_MS || 0);
    throw new Refusal(400, 'photo_status', { values: { status: String(status) } });
  } catch (error) {
    if (error instanceof Refusal || error instanceof HostUnavailable) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (PASSING.test(code ?? '')) throw new HostUnavailable();
    // The agent's refusal of a private address is the one failure without a code.
    throw new Refusal(400, code ? 'photo_unreachable' : 'photo_address');
  } finally {
    request.destroy();
  }
}

/** Throws a `Refusal` for a photo that cannot be had, and `HostUnavailable` for one worth another try. */
export async function fetchPhoto(
  context: Context,
  ownerId: string,
  address: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Buffer> {
  const { settings, limiter } = context;
  let url = checkedAddress(address, settings);
  if (!(await limiter.allows(FETCHES_PER_ACCOUNT, ownerId))) throw new HostUnavailable();
  const signal = AbortSignal.timeout(timeoutMs);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const answer = await politely(context, url.host, () => ask(url, settings, signal));
    if (typeof answer !== 'string') return answer;
    url = checkedAddress(answer, settings, url);
  }
  throw new Refusal(400, 'photo_redirects');
}
