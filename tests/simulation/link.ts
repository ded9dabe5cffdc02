import { CLIENT_ID_HEADER } from '#domain/sync/actions.ts';
import { AS_APP } from '#tests/support/api-client.ts';

const HTTP_FAULTS = {
  pass: 78,
  refuse: 3,
  hang: 2,
  'lose-reply': 3,
  'reset-after-commit': 4,
  duplicate: 4,
  slow: 3,
  portal: 1,
  'too-many': 1,
  'bad-gateway': 1,
};
const FRAME_FAULTS = { pass: 86, hang: 3, duplicate: 4, slow: 4, refuse: 2, 'go-silent': 1 };

const CANNED = {
  portal: [200, 'text/html', '<html><body>Welcome to the café’s Wi-Fi</body></html>'],
  'bad-gateway': [502, 'text/html', '<h1>Bad gateway</h1>'],
  'too-many': [429, 'application/json', '{"message":"Slow down.","code":"rate_limited"}'],
};

/** What lies between one device and the server, with the device's cookie jar. */
export class Link {
  /** While set, the fate of everything: 'refuse', 'hang' or 'portal'. */
  outage: string | undefined;
  /** A test's own say, by label: 'POST /messages', 'up send_message', 'down new_message'. */
  rule: ((label: string) => string | undefined) | undefined;
  /** The label of everything that was tried. */
  readonly log: string[] = [];
  readonly connections = new Set();
  cookie = '';

  constructor(readonly world) {}

  goDown(outage = 'refuse') {
    this.outage = outage;
    for (const connection of this.connections) connection.cut({ silently: outage !== 'refuse' });
  }

  comeBack() {
    this.outage = undefined;
  }

  fateOf(label: string) {
    const { dice, faulty } = this.world;
    this.log.push(label);
    const faults = /^(up|down) /.test(label) ? FRAME_FAULTS : HTTP_FAULTS;
    const fate = this.outage ?? this.rule?.(label) ?? (faulty ? dice.weighted(faults) : 'pass');
    if (fate !== 'pass') this.world.faults++;
    return fate;
  }

  /** Delays differ, so calls overtake each other. */
  delayOf(fate = 'pass') {
    const { dice, faulty } = this.world;
    if (fate === 'slow') return faulty ? dice.between(1000, 14_000) : 4000;
    return faulty ? dice.between(5, 250) : 10;
  }

  /** `inTab` runs a callback in the caller's tab, if that is still alive. */
  fetch(path, init, inTab) {
    const { time } = this.world;
    const fate = this.fateOf(`${init.method} ${path}`);
    return new Promise((resolve, reject) => {
      const later = (step) => time.after(this.delayOf(), () => inTab(step));
      const fail = () => later(() => reject(new TypeError('Failed to fetch')));
      const answer = (status, type, body) =>
        later(() => resolve(new Response(body, { status, headers: { 'content-type': type } })));
      init.signal.addEventListener('abort', () => reject(init.signal.reason));

      if (fate === 'hang') return;
      if (fate === 'refuse') return fail();
      if (fate in CANNED) return answer(...CANNED[fate]);
      const cookie = this.cookie;
      const serve = () => time.track(this.serve(path, init, cookie));
      if (fate === 'duplicate') time.after(this.delayOf('slow'), serve);
      time.after(this.delayOf(fate), async () => {
        const { statusCode, headers, rawPayload, cookies } = await serve();
        if (fate === 'lose-reply' || init.signal.aborted) return;
        if (fate === 'reset-after-commit') return fail();
        for (const { name, value } of cookies) this.cookie = `${name}=${value}`;
        answer(statusCode, headers['content-type'], rawPayload.length > 0 ? rawPayload : null);
      });
    });
  }

  private async serve(path, { method, headers, body }, cookie) {
    const { server, without } = this.world;
    const request = {
      method,
      url: `/api${path}`,
      headers: { ...AS_APP, ...headers, cookie },
      body,
    };
    if (body instanceof FormData) {
      const encoded = new Response(body);
      request.headers['content-type'] = encoded.headers.get('content-type');
      request.body = Buffer.from(await encoded.arrayBuffer());
    }
    if (without === 'deduplication') delete request.headers[CLIENT_ID_HEADER];
    const reply = await server.app().inject(request);
    const since = /^\/sync\?since=(.*)/.exec(path)?.[1];
    if (without !== 'catch-up' || !since || reply.statusCode !== 200) return reply;
    return {
      ...reply,
      rawPayload: JSON.stringify({ data: { changes: [], cursor: since, more: false } }),
    };
  }
}
