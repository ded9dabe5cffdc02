import type { Locale } from '#domain/locales.ts';
import {
  MESSAGES_RETRY_ATTEMPTS,
  MESSAGES_RETRY_DELAY_MAX_MS,
  MESSAGES_RETRY_DELAY_MS,
  SERVER_DISCONNECT_RETRY_MS,
  SOCKET_CONNECT_TIMEOUT_MS,
  SOCKET_RECONNECT_ATTEMPTS,
  SOCKET_RECONNECT_DELAY_MAX_MS,
  SOCKET_RECONNECT_DELAY_MS,
} from '#domain/timing.ts';
import type { LiveSocket, Namespace, Platform } from '../platform.ts';
import type { Session } from '../session/session.ts';
import type { ChannelState } from '../sync-api.ts';
import { Alarm, backoff } from '../time/clock.ts';

const delays = (length: number, firstMs: number, mostMs: number) =>
  Array.from({ length }, (_, failures) => backoff(failures, firstMs, mostMs));

const QUICK = delays(
  SOCKET_RECONNECT_ATTEMPTS,
  SOCKET_RECONNECT_DELAY_MS,
  SOCKET_RECONNECT_DELAY_MAX_MS,
);
const SLOW = delays(MESSAGES_RETRY_ATTEMPTS, MESSAGES_RETRY_DELAY_MS, MESSAGES_RETRY_DELAY_MAX_MS);
const RETRY_DELAYS_MS: Record<Namespace, number[]> = {
  '/messages': [...QUICK, ...SLOW],
  '/notifications': QUICK,
};

export interface ChannelParts {
  platform: Pick<Platform, 'clock' | 'openSocket' | 'report'>;
  session: Pick<Session, 'token' | 'replace'>;
  locale(): Locale;
  /** Adds the listeners of each new socket. */
  listen(socket: LiveSocket): void;
  onState(state: ChannelState, before: ChannelState): void;
}

/** Keeps one namespace connected. It retries by itself, so that each attempt has a fresh token. */
export class Channel {
  state: ChannelState = 'disconnected';
  /** Every retry has failed. Only `revive` starts them again. */
  spent = false;
  socket: LiveSocket | undefined;
  private failures = 0;
  private attempt = 0;
  private readonly retry: Alarm;
  private readonly timeout: Alarm;

  constructor(
    private readonly namespace: Namespace,
    private readonly parts: ChannelParts,
  ) {
    this.retry = new Alarm(parts.platform.clock, () => this.connect());
    this.timeout = new Alarm(parts.platform.clock, () => this.failed());
  }

  /** Starts the count of retries again, and connects now unless it is doing so. */
  revive(): void {
    this.failures = 0;
    if (this.state === 'disconnected') this.connect();
  }

  close(): void {
    this.hangUp();
    this.show('disconnected');
  }

  private connect(): void {
    this.hangUp();
    this.spent = false;
    this.timeout.set(SOCKET_CONNECT_TIMEOUT_MS);
    this.show('connecting');
    const { attempt } = this;
    this.parts.session
      .token()
      .then((token) => attempt === this.attempt && this.open(token))
      .catch((error) => {
        this.parts.platform.report(error);
        if (attempt === this.attempt) this.failed();
      });
  }

  private open(token: string): void {
    const { platform, session, locale, listen } = this.parts;
    const socket = platform.openSocket(this.namespace, { token, locale: locale() });
    this.socket = socket;
    listen(socket);
    socket.on('connect', () => {
      this.timeout.clear();
      this.failures = 0;
      this.show('connected');
    });
    socket.on('connect_error', (error: { data?: { status?: number } }) => {
      if (error.data?.status === 401) session.replace(token).catch(platform.report);
      this.failed();
    });
    socket.on('disconnect', (reason: string) => {
      this.failed(reason === 'io server disconnect' ? SERVER_DISCONNECT_RETRY_MS : undefined);
    });
  }

  private failed(delayMs = RETRY_DELAYS_MS[this.namespace][this.failures]): void {
    this.hangUp();
    this.failures++;
    this.spent = delayMs === undefined;
    if (delayMs !== undefined) this.retry.set(delayMs);
    this.show('disconnected');
  }

  private hangUp(): void {
    this.attempt++;
    this.retry.clear();
    this.timeout.clear();
    this.socket?.close();
    this.socket = undefined;
  }

  private show(state: ChannelState): void {
    const before = this.state;
    this.state = state;
    this.parts.onState(state, before);
  }
}
