import { isUnreachable, SyncError } from '#domain/sync/sync-error.ts';
import { SECOND_MS } from '#domain/timing.ts';
import type { Network } from '../platform.ts';
import type { Answer } from '../sync-api.ts';
import { Alarm, backoff } from '../time/clock.ts';
import { exchange, FOREIGN_REFUSAL, type HttpRequest } from './exchange.ts';

const PROBE_DELAY_MS = { first: SECOND_MS, most: 5 * SECOND_MS };

/**
 * Whether the server answers, judged by the calls themselves. While it does not, it is asked every
 * few seconds for as long as that lasts: browsers do not always announce the network's return.
 */
export class Reachability {
  online = true;
  /** How long the last small call took. */
  pingMs = 0;
  private failures = 0;
  private callsBegun = 0;
  private lastAnswered = 0;
  private readonly nextProbe: Alarm;

  constructor(
    private readonly network: Network,
    private readonly onChange: () => void,
  ) {
    this.nextProbe = new Alarm(network.clock, () => void this.probe());
  }

  async exchange(request: HttpRequest): Promise<Answer> {
    const { clock } = this.network;
    const call = ++this.callsBegun;
    const begun = clock.now();
    try {
      const answer = await exchange(this.network, request);
      if (/^\/(sync|health)\b/.test(request.path)) this.pingMs = clock.now() - begun;
      this.answered(call);
      return answer;
    } catch (error) {
      if (isOutage(error)) this.unanswered(call);
      else if (!isForeign(error)) this.answered(call);
      throw error;
    }
  }

  /** Resolves with the verdict. */
  async probe(): Promise<boolean> {
    if (!this.online) this.scheduleProbe();
    return this.exchange({ method: 'GET', path: '/health' }).then(
      () => true,
      () => false,
    );
  }

  private answered(call: number): void {
    this.lastAnswered = Math.max(call, this.lastAnswered);
    if (this.online) return;
    this.online = true;
    this.failures = 0;
    this.nextProbe.clear();
    this.onChange();
  }

  private unanswered(call: number): void {
    // A later call has got through since this one began.
    if (call < this.lastAnswered || !this.online) return;
    this.online = false;
    this.scheduleProbe();
    this.onChange();
  }

  /** The next probe does not wait for this one, which may hang. */
  private scheduleProbe(): void {
    const delay = backoff(this.failures++, PROBE_DELAY_MS.first, PROBE_DELAY_MS.most);
    this.nextProbe.set(delay * (1 - this.network.clock.jitter() / 4));
  }
}

function isForeign(error: unknown): error is SyncError {
  return error instanceof SyncError && error.code === FOREIGN_REFUSAL;
}

function isOutage(error: unknown): boolean {
  return isUnreachable(error) || (isForeign(error) && error.status > 500);
}
