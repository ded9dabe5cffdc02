import { decodeJwt } from 'jose';
import { SyncError } from '#domain/sync/sync-error.ts';
import { sign } from '#server/modules/identity/sessions/signed-value.ts';
import { AS_APP } from '#tests/support/api-client.ts';
import { startTestServer } from '../support/test-server.ts';
import { Device } from './device.ts';
import { diceOf } from './dice.ts';
import { VirtualTime } from './virtual-time.ts';

const JOB_POLL_MS = 30_000;

/** The server looks for due jobs by the real clock, which would make each replay differ. */
async function withoutRealPolling(start) {
  const realSetInterval = setInterval;
  globalThis.setInterval = () => undefined;
  try {
    return await start();
  } finally {
    globalThis.setInterval = realSetInterval;
  }
}

/** The real server, and devices that reach it through links, all in virtual time. */
export class World {
  readonly startedAt = Date.now();
  readonly time = new VirtualTime((ms) => this.server.skip(ms));
  readonly devices: Device[] = [];
  /** Errors that the engine did not expect. */
  readonly surprises = [];
  /** Whether the links inject faults, and how many they have. */
  faulty = false;
  faults = 0;

  private constructor(
    readonly server,
    readonly dice,
    /** A safeguard that the links take away, to show that the checks notice. */
    readonly without?: 'deduplication' | 'catch-up',
  ) {
    this.trackServerWork();
    this.pollJobs();
  }

  static async create({ seed = 1, without = undefined } = {}) {
    return new World(await withoutRealPolling(startTestServer), diceOf(seed), without);
  }

  addDevice({ locks = true } = {}) {
    const device = new Device(this, `device ${this.devices.length + 1}`, locks);
    this.devices.push(device);
    return device;
  }

  /** Calls the API as that user, from no device, and gives the answer's data. */
  async apiOf(user) {
    const { accessToken } = await this.server.signIn(user.id);
    return async (method, path, body?) => {
      const headers = { ...AS_APP, authorization: `Bearer ${accessToken}` };
      const reply = await this.server.app().inject({ method, url: `/api${path}`, headers, body });
      if (reply.statusCode >= 300) throw new Error(`${method} ${path}: ${reply.body}`);
      return reply.json().data;
    };
  }

  deviceCookieOf({ user, accessToken }) {
    const value = `${user.id}.${decodeJwt(accessToken).sid}`;
    return `joutia-device=${sign(this.server.context(), 'device', value)}`;
  }

  async restartServer() {
    await this.time.settle();
    for (const { link } of this.devices) {
      for (const connection of link.connections) connection.cut();
    }
    await withoutRealPolling(this.server.restart);
    this.trackServerWork();
  }

  report(error) {
    const isExpected = error instanceof SyncError && error.code !== 'storage_unavailable';
    if (!isExpected || error.status === 500) this.surprises.push(error);
  }

  async clearDevices() {
    await this.time.settle();
    for (const device of this.devices.splice(0)) {
      for (const tab of device.tabs) tab.kill();
      device.db.close();
    }
    await this.time.pass(0);
  }

  async end() {
    await this.clearDevices();
    await this.server.stop();
  }

  private pollJobs() {
    this.time.track(this.server.runJobs());
    this.time.after(JOB_POLL_MS, () => this.pollJobs());
  }

  private trackServerWork() {
    const { signals, channels } = this.server.context();
    signals.on('jobAdded', () => this.time.track(this.server.runJobs()));
    // On PostgreSQL, this node's own sockets hear of a thing only once it has been relayed.
    for (const { adapter } of [channels.messages, channels.notifications]) {
      for (const name of ['broadcast', 'disconnectSockets']) {
        const send = adapter[name].bind(adapter);
        adapter[name] = (...args) => this.time.track(send(...args));
      }
    }
  }
}
