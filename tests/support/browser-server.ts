import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePorts } from '../../scripts/services/program.js';

const MAIN = fileURLToPath(new URL('../../bin/joutia.js', import.meta.url));
const READY_POLL_MS = 50;

/** The built server as a real process, on a data folder and a port of its own. */
export class ServerProcess {
  /** All that it has printed, across restarts. */
  output = '';
  nodeFlags: string[] = [];
  private child: ChildProcess | undefined;

  private constructor(
    readonly port: number,
    readonly dataDir: string,
    private settings: Record<string, string>,
    private readonly program: string,
  ) {}

  static async create(
    settings: Record<string, string> = {},
    program = MAIN,
  ): Promise<ServerProcess> {
    const dataDir = await mkdtemp(join(tmpdir(), 'joutia-browser-'));
    const [port] = await freePorts(1);
    return new ServerProcess(port, dataDir, settings, program);
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Nothing is inherited, so that a developer's own DATABASE_URL or SMTP_URL is never used. */
  private get env() {
    return {
      PATH: process.env.PATH,
      PORT: String(this.port),
      DATA_DIR: this.dataDir,
      PUBLIC_URL: this.url,
      RATE_LIMITS: 'off',
      LOG_LEVEL: 'warn',
      ...this.settings,
    };
  }

  async start(): Promise<void> {
    const child = spawn(process.execPath, [...this.nodeFlags, this.program, 'serve'], {
      env: this.env,
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => (this.output += chunk));
    }
    while (!(await this.isReady())) {
      if (child.exitCode !== null || child.signalCode !== null) {
        throw new Error(`The server stopped while starting:\n${this.output}`);
      }
      await pause(READY_POLL_MS);
    }
  }

  private isReady(): Promise<boolean> {
    return fetch(`${this.url}/api/health`).then(
      (response) => response.ok,
      () => false,
    );
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Starts it again as if that much time had passed. Access tokens expire with it. */
  async restartLater(ms: number): Promise<void> {
    const preload = fileURLToPath(new URL('shift-clock.cjs', import.meta.url));
    this.settings = {
      ...this.settings,
      NODE_OPTIONS: `--require "${preload}"`,
      SHIFT_CLOCK_MS: `${ms}`,
    };
    await this.restart();
  }

  /** Runs `joutia ...` on this server's data, and gives what it printed. Rejects if it fails. */
  async command(...words: string[]): Promise<string> {
    const run = promisify(execFile);
    return (await run(process.execPath, [this.program, ...words], { env: this.env })).stdout;
  }

  /** Calls the API and gives its `data`. Rejects if the call is refused. */
  async api<Data>(method: string, path: string, body?: object, token?: string): Promise<Data> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return JSON.parse(text).data;
  }

  async dispose(): Promise<void> {
    await this.kill();
    await rm(this.dataDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
