import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '#domain/timing.ts';
import { checkSms } from '#server/cli/doctor/check-sms.ts';
import { readSettings } from '#server/platform/settings.ts';
import { newNumber, takeTexts } from '../support/sms-folder.ts';
import { serverForTests } from '../support/test-server.ts';

describe('the limits on texts', () => {
  const server = serverForTests({
    SMS_URL: 'file:',
    SMS_COUNTRIES: 'fr',
    SMS_DAILY_LIMIT: '32',
    SITE_NAME: 'السوق الكبير للبيع والشراء بين الناس',
    RATE_LIMITS: 'on',
    TRUST_PROXY: 'on',
  });
  beforeEach(() => server.skip(DAY_MS));
  let visitors = 0;
  const ask = (phone, address = `192.0.2.${++visitors}`) =>
    server.guest.post('/auth/code', { phone }, { 'x-forwarded-for': address });
  async function sentUntilRefused(next) {
    for (let sent = 0; ; sent++) {
      const { status, body } = await next();
      if (status !== 200) return [sent, status, body.code];
    }
  }

  test('one address cannot use up a number’s texts, and many together meet a limit', async () => {
    const phone = newNumber();
    const stranger = () => sentUntilRefused(() => ask(phone, '198.51.100.1'));
    expect(await stranger()).toEqual([4, 429, 'too_many_codes']);
    expect((await ask(phone, '198.51.100.1')).body.message).toMatch(/in 60 min/);
    server.skip(HOUR_MS);
    expect((await stranger())[0]).toBe(4);
    server.skip(HOUR_MS);
    expect((await stranger())[0]).toBe(0);
    expect(await sentUntilRefused(() => ask(phone))).toEqual([4, 429, 'too_many_codes']);
  });

  test('an address has a limit, and the site a daily cap that outlasts a restart', async () => {
    expect(await sentUntilRefused(() => ask(newNumber(), '198.51.100.2'))).toEqual([
      30,
      429,
      'too_many_codes',
    ]);
    await server.restart();
    expect(await sentUntilRefused(() => ask(newNumber()))).toEqual([2, 429, 'sms_daily_limit']);
  });

  test('another country must be listed, and gets a tenth of the cap', async () => {
    expect(await sentUntilRefused(() => ask('+33612345678'))).toEqual([4, 429, 'sms_daily_limit']);
    expect((await ask(newNumber())).status).toBe(200);
    expect((await ask('+34612345678')).body.fields.phone).toMatch(/this country/);
    expect((await ask('0522123456')).body.fields.phone).toMatch(/mobile number/);
  });

  test('a text that would need a second SMS keeps only the code and the origin', async () => {
    const phone = newNumber();
    await ask(phone);
    const [sent] = await takeTexts(server.context().settings.DATA_DIR, phone);
    expect(sent).toMatch(/\n\n(\d{6})\n\n@localhost #\1\n$/);
  });
});

describe('a stand-in for Twilio', () => {
  const server = serverForTests();
  const calls = [];
  let answer = [201, {}];
  const standIn = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = Object.fromEntries(new URLSearchParams(await text(request)));
    calls.push({ method, url, login: atob(headers.authorization.slice(6)), body });
    response.writeHead(answer[0]).end(JSON.stringify(answer[1]));
  });
  beforeAll(async () => {
    await once(standIn.listen(0, '127.0.0.1'), 'listening');
    const SMS_URL = `twilio+http://AC12:token@127.0.0.1:${standIn.address().port}?from=+15005550006`;
    await server.restart({ SMS_URL, SMS_DAILY_LIMIT: '2', LOG_LEVEL: 'silent' });
  });
  afterAll(() => standIn.close());
  const ask = () =>
    server.guest.post('/auth/code', { phone: '0612345678' }, { 'accept-language': 'ar' });

  test('a text is a form posted to the account’s messages', async () => {
    expect((await ask()).status).toBe(200);
    expect(calls).toEqual([
      {
        method: 'POST',
        url: '/2010-04-01/Accounts/AC12/Messages.json',
        login: 'AC12:token',
        body: {
          To: '+212612345678',
          From: '+15005550006',
          Body: expect.stringMatching(/^رمز/),
          ValidityPeriod: '600',
        },
      },
    ]);
  });

  test('a refusal is the number’s fault or ours, and uses up no text', async () => {
    answer = [400, { code: 21614, message: 'Not a mobile number', status: 400 }];
    expect((await ask()).body.fields.phone).toMatch(/لا يستقبل/);
    answer = [401, { code: 20003, message: 'Authenticate', status: 401 }];
    expect(await ask()).toMatchObject({ status: 503, body: { code: 'sms_unavailable' } });
    await expect(checkSms(server.context())).rejects.toThrow(/20003.*SMS_URL/);
    answer = [200, { status: 'suspended' }];
    await expect(checkSms(server.context())).rejects.toThrow(/suspended/);
    answer = [200, { status: 'active', type: 'Full' }];
    expect((await checkSms(server.context())).summary).toMatch(/active; 1 of 2 texts/);
  });
});

test.each(['https://sms.example', 'kannel://sms.example', 'twilio://AC12:token@sms.example'])(
  'the setting %s is refused at the start',
  (SMS_URL) => expect(() => readSettings({ SMS_URL })).toThrow(/SMS_URL must be/),
);
