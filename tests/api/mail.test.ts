import { once } from 'node:events';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '#domain/timing.ts';
import { checkMail } from '#server/cli/doctor/checks.ts';
import { updateUser } from '#server/modules/identity/users/update-user.ts';
import { MESSAGE_MAIL_DELAY_MS } from '#server/modules/notifications/notification-mail.ts';
import { transact } from '#server/platform/feed/write.ts';
import { startTestServer } from '../support/test-server.ts';

function decodePart(raw: string, type: string) {
  const part = new RegExp(`Content-Type: ${type}.*?Encoding: (\\S+)\r\n\r\n(.*?)\r\n--`, 's');
  const [, encoding, body] = part.exec(raw);
  if (encoding === 'base64') return Buffer.from(body, 'base64').toString();
  if (encoding === '7bit') return body;
  return decodeURIComponent(
    body.replaceAll('=\r\n', '').replaceAll('%', '%25').replaceAll('=', '%'),
  );
}

const received = [];
/** Replies by command and address. A command alone stands for every address. */
const refusals = new Map<string, string>();
let refused = 0;
function refusalOf(command: string, address = '') {
  const reply = refusals.get(`${command} ${address}`) ?? refusals.get(command);
  if (!reply) return null;
  refused++;
  return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
}
beforeEach(() => {
  refusals.clear();
  refused = 0;
});

const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  allowInsecureAuth: true,
  disableReverseLookup: true,
  onAuth: ({ username, password }, _session, done) =>
    password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
  onMailFrom: (_sender, _session, done) => done(refusalOf('MAIL')),
  onRcptTo: ({ address }, _session, done) => done(refusalOf('RCPT', address)),
  async onData(stream, { envelope }, done) {
    // The doctor hangs up before the text.
    const raw = await text(stream).catch(() => undefined);
    if (raw === undefined) return;
    const refusal = refusalOf('DATA');
    if (refusal) return done(refusal);
    received.push({
      to: envelope.rcptTo.map(({ address }) => address),
      headers: raw.split('\r\n\r\n')[0],
      text: decodePart(raw, 'text/plain'),
      html: decodePart(raw, 'text/html'),
    });
    done();
  },
});

let server: Awaited<ReturnType<typeof startTestServer>>;

beforeAll(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  server = await startTestServer({
    SMTP_URL: `smtp://joutia:p%40ss@127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: 'Souk <hello@souk.example>',
    PUBLIC_URL: 'https://souk.example',
    ACCESS_TOKEN_SECONDS: '86400',
  });
});

afterAll(async () => {
  await server.stop();
  await new Promise((resolve) => smtp.close(resolve));
});

async function inboxOf({ email }, afterMs = 0) {
  server.skip(afterMs);
  await server.runJobs();
  return received.filter(({ to }) => to.includes(email));
}

const forgot = ({ email }) => server.guest.post('/auth/forgot-password', { email });

describe('over SMTP', () => {
  test.each([
    ['en-US', 'ltr', 'Choose a new password'],
    ['fr-FR', 'ltr', 'Choisir un nouveau mot de passe'],
    ['ar-MA', 'rtl', 'اختيار كلمة مرور جديدة'],
  ])('mail is written in the recipient’s language: %s', async (locale, direction, words) => {
    const person = await server.person({ locale });
    await forgot(person);
    const [mail] = await inboxOf(person);
    expect(mail.headers).toContain('From: Souk <hello@souk.example>');
    expect(mail.text).toContain(`${words}\r\nhttps://souk.example/reset-password?token=`);
    expect(mail.html).toContain(`lang="${locale}" dir="${direction}"`);
  });

  test('mail that is put off many times arrives once, with a link that works', async () => {
    const person = await server.person();
    refusals.set(`RCPT ${person.email}`, '451 4.3.0 Try later');
    await forgot(person);
    for (let tries = 0; tries < 4; tries++) expect(await inboxOf(person, MINUTE_MS)).toEqual([]);
    refusals.clear();
    const [mail] = await inboxOf(person, MINUTE_MS);
    const reset = { token: /token=(\w+)/.exec(mail.text)[1], password: 'a brand new one' };
    expect(await inboxOf(person, MINUTE_MS)).toHaveLength(1);
    expect((await server.guest.post('/auth/reset-password', reset)).status).toBe(200);
  });

  test.each([
    ['RCPT', '550 5.1.1 User unknown'],
    ['DATA', '554 5.7.1 Message looks like spam'],
  ])('a mail refused at %s with "%s" is logged, and not tried again', async (command, reply) => {
    const warn = vi.spyOn(server.context().log, 'warn');
    const person = await server.person();
    refusals.set(command, reply);
    await forgot(person);
    await server.runJobs();
    refusals.clear();
    expect(await inboxOf(person, HOUR_MS)).toEqual([]);
    expect(JSON.stringify(warn.mock.calls)).toContain(reply);
  });

  test('mail that the server will not relay fails doctor, and leaves once that is mended', async () => {
    const { settings } = server.context();
    const person = await server.person();
    refusals.set('RCPT', '554 5.7.1 Relay access denied');
    await forgot(person);
    expect(await inboxOf(person)).toEqual([]);
    await expect(checkMail(settings)).rejects.toThrow(/Relay access denied.*SMTP_URL/);

    refusals.clear();
    const before = received.length;
    expect(await checkMail(settings)).toMatchObject({ summary: expect.stringContaining('takes') });
    expect(await inboxOf(person, HOUR_MS)).toHaveLength(1);
    expect(received).toHaveLength(before + 1);
  });

  test('mail from a sender that is refused is given up after six tries', async () => {
    const person = await server.person();
    refusals.set('MAIL', '553 5.7.1 Sender address not owned');
    await forgot(person);
    for (let hours = 0; hours < 8; hours++) await inboxOf(person, HOUR_MS);
    expect(refused).toBe(6);
  });

  test('while the mail server hangs the site answers, and the mail leaves after a restart', async () => {
    const silent = createServer().listen(0, '127.0.0.1');
    await once(silent, 'listening');
    await server.restart({ SMTP_URL: `smtp://127.0.0.1:${silent.address().port}` });
    const person = await server.person();
    const called = once(silent, 'connection');
    await expect.poll(async () => (await forgot(person)).status).toBe(200);
    const [connection] = await called;
    expect((await person.postAd()).id).toBeTruthy();
    silent.close();
    connection.destroy();
    await server.restart();
    expect(await inboxOf(person, MINUTE_MS)).toHaveLength(1);
  });
});

describe('notifications', () => {
  async function sellerWho({ chose = true, confirmed = true }) {
    const seller = await server.person();
    const email_confirmed = confirmed ? 1 : 0;
    await transact(server.context(), (write) => updateUser(write, seller.id, { email_confirmed }));
    const notificationChoices = { new_message: { email: true }, listing_sold: { email: true } };
    if (chose) await seller.patch('/users/profile', { notificationChoices });
    return { seller, listingId: (await seller.postAd({ title: 'Cedar table' })).id };
  }

  test.each([
    [{ chose: true, confirmed: true }, 1],
    [{ chose: false, confirmed: true }, 0],
    [{ chose: true, confirmed: false }, 0],
  ])('they are mailed only by choice, to a confirmed address: %j', async (who, count) => {
    const { seller, listingId } = await sellerWho(who);
    await seller.post(`/listings/${listingId}/status`, { status: 'sold' });
    expect(await inboxOf(seller)).toHaveLength(count);
  });

  test.each([
    ['a plain form', () => new URLSearchParams()],
    ['a multipart form', () => new FormData()],
  ])('one click with %s and no login stops that kind of mail alone', async (_name, newForm) => {
    const { seller, listingId } = await sellerWho({});
    await seller.post(`/listings/${listingId}/status`, { status: 'sold' });
    const [{ headers }] = await inboxOf(seller);
    expect(headers).toMatch(/^List-Unsubscribe-Post: List-Unsubscribe=One-Click/m);
    const [, path] = /^List-Unsubscribe: <https:\/\/souk.example(\S+)>/m.exec(headers);
    const body = newForm();
    body.set('List-Unsubscribe', 'One-Click');
    const click = (to) => fetch(server.url + to, { method: 'POST', body, redirect: 'error' });

    expect((await click(path.replace('listing_sold', 'new_message'))).status).toBe(404);
    expect((await click(path)).status).toBe(200);
    expect((await seller.get('/users/profile')).data.notificationChoices).toEqual({
      new_message: { email: true },
      listing_sold: { email: false },
    });
  });

  test('a burst of messages gives one mail, and one that was read gives none', async () => {
    const { seller, listingId } = await sellerWho({});
    const [ignored, answered] = [await server.person(), await server.person()];
    for (const content of ['Hello', 'Still there?'])
      await ignored.post('/messages', { listingId, content });
    const { conversationId } = (await answered.post('/messages', { listingId, content: 'Hi' }))
      .data;
    await seller.post(`/messages/conversation/${conversationId}/read`, { upTo: 1 });
    expect(await inboxOf(seller, MESSAGE_MAIL_DELAY_MS)).toMatchObject([
      {
        text: expect.stringMatching(/^Still there\?.*https:\/\/souk.example\/messages\?listing=/s),
      },
    ]);
  });

  test('users’ text stays text in the headers and the body', async () => {
    const { seller, listingId } = await sellerWho({});
    const buyer = await server.person();
    await buyer.patch('/users/profile', { name: 'X\r\nBcc: other@example.test' });
    await buyer.post('/messages', { listingId, content: '<img src=x> {site}' });
    const [mail] = await inboxOf(seller, MESSAGE_MAIL_DELAY_MS);
    expect(mail.to).toEqual([seller.email]);
    expect(mail.headers).not.toMatch(/^Bcc/m);
    expect(mail.html).toContain('&lt;img src=x&gt; {site}');
  });
});
