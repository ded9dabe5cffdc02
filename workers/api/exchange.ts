import type { ApiCall } from '#domain/sync/actions.ts';
import { deviceError, type Failure, SyncError } from '#domain/sync/sync-error.ts';
import { ANSWER_TIMEOUT_MS } from '#domain/timing.ts';
import type { Network } from '../platform.ts';
import type { Answer } from '../sync-api.ts';
import { Alarm } from '../time/clock.ts';

export interface HttpRequest extends ApiCall {
  /** Sent as the multipart field `file`, in place of a body. */
  file?: Blob;
  headers?: Record<string, string>;
  timeoutMs?: number;
  /** The answer's `data` is then a File. */
  download?: boolean;
}

/** The code of a refusal that did not come from our server, but from something on the way. */
export const FOREIGN_REFUSAL = 'http_error';
/** An upload shows no progress, so it is given the time that 32 kbit/s needs. */
const SLOWEST_UPLOAD_BYTES_PER_MS = 4;
export const ACCOUNT_GONE = {
  message: 'User account no longer exists',
  code: 'account_gone',
  status: 401,
};

/** One attempt at a call. A connection that hangs, or a portal's page, counts as no network. */
export async function exchange(network: Network, request: HttpRequest): Promise<Answer> {
  const { response, chunks } = await receive(network, request).catch((cause) => {
    throw deviceError('network', cause);
  });
  const { ok, status, headers } = response;
  const type = headers.get('content-type') ?? '';
  if (status === 204) return { data: null };
  if (ok && request.download && !type.includes('text/html')) {
    const name = /filename="?([^";]+)/.exec(headers.get('content-disposition') ?? '')?.[1];
    return { data: new File(chunks, name ?? 'download', { type }) };
  }
  const body = type.includes('json') ? parse(chunks) : undefined;
  if (!ok) throw refusal(status, body);
  if (!body) throw deviceError('network');
  return 'data' in body ? body : { data: body };
}

/** The time limit starts again with each chunk, so that a slow answer is not taken for none. */
async function receive({ fetch, clock }: Network, request: HttpRequest) {
  const { timeoutMs = ANSWER_TIMEOUT_MS, file } = request;
  const abort = new AbortController();
  const silence = new Alarm(clock, () => abort.abort());
  silence.set(timeoutMs + (file?.size ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
  try {
    const response = await fetch(request.path, { ...initOf(request), signal: abort.signal });
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (;;) {
      silence.set(timeoutMs);
      const chunk = (await reader?.read())?.value;
      if (!chunk) return { response, chunks };
      chunks.push(chunk);
    }
  } finally {
    silence.clear();
  }
}

function initOf({ method, body, file, headers = {} }: HttpRequest): RequestInit {
  const init = { method, headers, credentials: 'include' } as const;
  if (file) {
    const form = new FormData();
    form.set('file', file);
    return { ...init, body: form };
  }
  if (body === undefined) return init;
  const json = { ...headers, 'content-type': 'application/json' };
  return { ...init, headers: json, body: JSON.stringify(body) };
}

function parse(chunks: Uint8Array[]): object | undefined {
  const decoder = new TextDecoder();
  const text = chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
  try {
    const body: unknown = JSON.parse(text);
    return typeof body === 'object' && body !== null ? body : undefined;
  } catch (cause) {
    throw deviceError('network', cause);
  }
}

function refusal(status: number, body: Partial<Failure> | undefined): SyncError {
  if (body?.message === ACCOUNT_GONE.message) return new SyncError(ACCOUNT_GONE);
  return new SyncError({
    message: body?.message || `HTTP ${status}`,
    code: body ? (body.code ?? 'refused') : FOREIGN_REFUSAL,
    status,
    fields: body?.fields,
  });
}

/** Our server turned the credentials down. A proxy's or a portal's 401 logs nobody out. */
export function isUnauthorised(error: unknown): error is SyncError {
  return error instanceof SyncError && error.status === 401 && error.code !== FOREIGN_REFUSAL;
}

/** The same call would be refused again, however long one waited. */
export function isFinal(error: unknown): error is SyncError {
  if (!(error instanceof SyncError)) return false;
  const { status, code } = error;
  if (code === FOREIGN_REFUSAL) return status === 413;
  return status >= 400 && status < 500 && ![401, 408, 429].includes(status);
}
