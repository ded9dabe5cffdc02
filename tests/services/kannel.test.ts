import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkSms } from '#server/cli/doctor/check-sms.ts';
import { startKannel } from '../../scripts/services/kannel.js';
import { startTestServer } from '../support/test-server.ts';

const PHONE = '+212612345678';
let kannel: Awaited<ReturnType<typeof startKannel>>;
let server: Awaited<ReturnType<typeof startTestServer>>;

beforeAll(async () => {
  kannel = await startKannel();
  const site = { PUBLIC_URL: 'https://annonces.joutia.example', LOG_LEVEL: 'silent' };
  server = await startTestServer({ ...kannel.settings, ...site });
  while (!(await kannel.hasCentre()));
});
afterAll(() => Promise.all([server?.stop(), kannel?.remove()]));

const ask = (language = 'en') =>
  server.guest.post('/auth/code', { phone: PHONE }, { 'accept-language': language });

test.each([
  ['ar', 'ucs-2', /^رمز Joutia: (\d{6})\. لا تعطه لأحد\n\n@annonces\.joutia\.example #\1$/],
  // The fake centre's protocol ends a plain text at its first line break.
  ['fr', 'text', /^(\d{6}) est votre code Joutia\. Ne le donnez à personne\./],
])('a code in %s reaches the SMS centre whole, and signs in', async (language, coding, wording) => {
  kannel.received.length = 0;
  expect((await ask(language)).status).toBe(200);
  const text = expect.stringMatching(wording);
  await expect.poll(() => kannel.received).toEqual([{ from: 'Joutia', to: PHONE, coding, text }]);
  const code = wording.exec(kannel.received[0].text)[1];
  const answer = await server.guest.post('/auth/code/verify', { phone: PHONE, code, name: 'Amal' });
  expect(answer.data.user.loginPhone).toBe(PHONE);
});

test('doctor tells a right password from a wrong one', async () => {
  const context = server.context();
  expect((await checkSms(context)).summary).toContain('Kannel accepts');
  const SMS_URL = context.settings.SMS_URL.replace('word', 'ward');
  await expect(
    checkSms({ ...context, settings: { ...context.settings, SMS_URL } }),
  ).rejects.toThrow(/403.*Authorization failed.*SMS_URL/);
});

test('a Kannel that has lost its SMS centre, or is down, gives a clear message', async () => {
  const unavailable = { code: 'sms_unavailable', message: expect.stringContaining('cannot send') };
  kannel.stopCentre();
  await expect.poll(kannel.hasCentre).toBe(false);
  expect((await ask()).body).toEqual(unavailable);
  await kannel.smsbox.stop();
  expect((await ask()).body).toEqual(unavailable);
  await expect(checkSms(server.context())).rejects.toThrow(/cannot be reached.*SMS_URL/);
});
