import { SECOND_MS } from '#domain/timing.ts';

/** Shorter than the app's own wait, so that a silent gateway is not taken for a lost network. */
const ANSWER_TIMEOUT_MS = 7 * SECOND_MS;

export interface Sms {
  /** In E.164. */
  to: string;
  text: string;
  /** After this long the text is useless, and should be dropped if it is still queued. */
  validMs: number;
}

export interface SmsGateway {
  send(sms: Sms): Promise<void>;
  /** Tries the address and the credentials without sending a text, and says what it found. */
  check(): Promise<string>;
}

/** Its message is for the operator, and holds no number, text or password. */
export class SmsFailure extends Error {
  constructor(
    /** 'recipient': this number takes no texts. 'unsure': the text may still arrive, and be billed. */
    readonly kind: 'gateway' | 'recipient' | 'unsure',
    message: string,
  ) {
    super(message);
  }
}

/** The parts of SMS_URL. */
export interface GatewayAddress {
  origin: string;
  path: string;
  user: string;
  password: string;
  from: string | undefined;
}

export async function callGateway(url: URL, init: RequestInit = {}) {
  try {
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const response = await fetch(url, { ...init, signal, redirect: 'error' });
    return { status: response.status, body: await response.text() };
  } catch (error) {
    const { name, message, cause } = error as Error;
    if (name === 'TimeoutError')
      throw new SmsFailure('unsure', `${url.host} did not answer in time`);
    const reason = cause instanceof Error ? cause.message : message;
    throw new SmsFailure('gateway', `${url.host} cannot be reached (${reason})`);
  }
}
