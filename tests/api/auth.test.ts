import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { DEVICE_USER_HEADER } from '#domain/sync/actions.ts';
import { MINUTE_MS, REFRESH_TOKEN_LIFETIME_MS } from '#domain/timing.ts';
import { apiClient, connectSocket } from '../support/api-client.ts';
import { PASSWORD, serverForTests } from '../support/test-server.ts';

const cookieOf = (answer, name: string) =>
  answer.headers.getSetCookie().find((cookie) => cookie.startsWith(`${name}=`));
const sending = (cookie: string) => ({ cookie: cookie.split(';')[0] });

function newcomer(fields = {}) {
  const username = `new_${newId().slice(0, 10)}`;
  return { username, email: `${username}@example.test`, password: PASSWORD, ...fields };
}

describe('registration', () => {
  const server = serverForTests();
  const register = (fields) => server.guest.post('/auth/register', newcomer(fields));

  test('it signs in a plain user, whatever role was asked for, in the language of the request', async () => {
    const account = newcomer({ role: 'admin' });
    const answer = await server.guest.post('/auth/register', account, { 'accept-language': 'ar' });
    expect(answer.status).toBe(201);
    expect(answer.data.user).toMatchObject({
      role: 'user',
      locale: 'ar-MA',
      emailConfirmed: false,
    });
    const { exp, iat } = decodeJwt(answer.data.accessToken);
    expect(exp - iat).toBe(1800);
    expect(answer.text).not.toMatch(/password|argon/i);
  });

  test('a password is stored as an argon2id hash', async () => {
    const { id } = (await register({})).data.user;
    const users = server.context().db.selectFrom('users').select('password_hash');
    expect((await users.where('id', '=', id).executeTakeFirst()).password_hash).toMatch(
      /^\$argon2id\$/,
    );
  });

  test.each([
    ['username', 'abc'],
    ['username', 'فاطمة_الزهراء'],
    ['username', 'Zoé.B-9'],
    ['username', 'x'.repeat(30)],
    ['password', '        '],
    ['password', '🔑'.repeat(256)],
  ])('a %s may be %j', async (field, value) => {
    expect((await register({ [field]: value })).status).toBe(201);
  });

  test.each([
    ['username', 'ab'],
    ['username', 'y'.repeat(31)],
    ['username', 'two words'],
    ['username', '<b>me</b>'],
    ['username', 'nul\0byte'],
    ['email', 'nobody'],
    ['email', 'a@example.test\r\nBcc: b@example.test'],
    ['email', 'a@example.test, b@example.test'],
    ['email', `${'a'.repeat(250)}@example.test`],
    ['phone', '0612'],
    ['phone', 'call me'],
    ['password', '7 chars'],
    ['password', 'p'.repeat(257)],
    ['password', 12345678],
  ])('a %s may not be %j, and the answer names the field', async (field, value) => {
    const { status, body } = await register({ [field]: value });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  });

  test.each([
    ['06 12 34 56 78', '+212612345678'],
    ['٠٦١٢٣٤٥٦٧٨', '+212612345678'],
    ['+33 6 12 34 56 78', '+33612345678'],
    ['', null],
  ])('the phone %j is kept as %j', async (phone, kept) => {
    expect((await register({ phone })).data.user.phone).toBe(kept);
  });

  test('a username and an address are unique whatever their case', async () => {
    const first = await register({ username: 'Élodie', email: ' Elodie@Example.test ' });
    expect(first.data.user.email).toBe('Elodie@Example.test');
    expect((await register({ username: 'éLODIE' })).body.code).toBe('username_taken');
    expect((await register({ email: 'elodie@example.TEST' })).body.code).toBe('email_taken');
  });

  test('of two registrations of one address at once, one wins', async () => {
    const email = 'twice@example.test';
    const answers = await Promise.all([register({ email }), register({ email })]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  });
});

describe('sessions', () => {
  const server = serverForTests();
  const logIn = (login, headers?) =>
    server.guest.post('/auth/login', { password: PASSWORD, ...login }, headers);
  const refresh = (refreshToken) => server.guest.post('/auth/refresh', { refreshToken });

  test('login takes the address in any case, and the password however its accents are composed', async () => {
    const account = newcomer({ password: 'thé à la menthe' });
    await server.guest.post('/auth/register', account);
    const typed = {
      email: ` ${account.email.toUpperCase()}`,
      password: account.password.normalize('NFD'),
    };
    expect((await logIn(typed)).data.user.username).toBe(account.username);
  });

  test('a wrong password and an unknown address get the same answer', async () => {
    const wrong = await logIn({ email: (await server.person()).email, password: 'not this one' });
    const unknown = await logIn({ email: 'nobody@example.test' });
    expect([wrong.status, wrong.text]).toEqual([401, unknown.text]);
  });

  test.each([
    ['en', 'The email address or the password is wrong.', /^Use at least 3/],
    ['fr-BE', /mot de passe/, /3 caractères/],
    ['ar', /كلمة المرور/, /أحرف/],
  ])('errors are worded in the language %s', async (language, message, field) => {
    const headers = { 'accept-language': language };
    expect((await logIn({ email: 'nobody@example.test' }, headers)).body.message).toMatch(message);
    const short = await server.guest.post('/auth/register', newcomer({ username: 'ab' }), headers);
    expect(short.body.fields.username).toMatch(field);
  });

  test('a refresh token rotates, and still works when its reply was lost', async () => {
    const { refreshToken } = await server.person();
    const lost = await refresh(refreshToken);
    expect(lost.data.refreshToken).not.toBe(refreshToken);
    const again = await refresh(refreshToken);
    expect((await refresh(again.data.refreshToken)).status).toBe(200);
  });

  test('reuse of a superseded refresh token ends that session and no other', async () => {
    const phone = await server.person();
    const laptop = await server.signIn(phone.id);
    const second = (await refresh(phone.refreshToken)).data.refreshToken;
    const third = (await refresh(second)).data.refreshToken;
    expect((await refresh(phone.refreshToken)).status).toBe(401);
    expect((await refresh(third)).status).toBe(401);
    expect((await phone.get('/users/profile')).status).toBe(401);
    expect((await laptop.get('/users/profile')).status).toBe(200);
  });

  test('one kind of token cannot stand for another', async () => {
    const { accessToken, refreshToken } = await server.person();
    expect((await refresh(accessToken)).status).toBe(401);
    expect((await refresh(refreshToken.replace('.1.', '.2.'))).status).toBe(401);
    expect((await apiClient(() => server.url, refreshToken).get('/users/profile')).status).toBe(
      401,
    );
  });

  test('logout ends the tokens and both sockets of that session only', async () => {
    const phone = await server.person();
    const laptop = await (await server.signIn(phone.id)).connect();
    const sockets = [await phone.connect('/messages'), await phone.connect('/notifications')];
    const cut = Promise.all(sockets.map((socket) => socket.next('disconnect')));
    await phone.post('/auth/logout');
    expect(await cut).toEqual(['io server disconnect', 'io server disconnect']);
    expect((await refresh(phone.refreshToken)).status).toBe(401);
    await expect(connectSocket(server.url, '/messages', phone.accessToken)).rejects.toThrow(
      'Session expired',
    );
    expect(laptop.connected).toBe(true);
  });

  test('the device cookie opens only outbox routes, from this origin, for its own user', async () => {
    const cookie = cookieOf(await logIn({ email: (await server.person()).email }), 'joutia-device');
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    const rename = async (headers) =>
      (
        await server.guest.patch(
          '/users/profile',
          { name: 'N' },
          { ...sending(cookie), ...headers },
        )
      ).status;
    expect(await rename({ origin: server.url })).toBe(200);
    expect(await rename({ origin: 'https://elsewhere.example' })).toBe(403);
    expect(await rename({ [DEVICE_USER_HEADER]: newId() })).toBe(401);
    for (const path of ['/users/profile', '/users/export', '/users/sessions', '/sync']) {
      expect((await server.guest.get(path, sending(cookie))).status, path).toBe(401);
    }
    await server.guest.post('/auth/logout', undefined, sending(cookie));
    expect(await rename({})).toBe(401);
  });

  test('without remember-me no cookie outlives the browser', async () => {
    const answer = await logIn({ email: (await server.person()).email, remember: false });
    expect(answer.headers.getSetCookie()).toEqual([expect.not.stringContaining('Max-Age')]);
  });

  test('a user sees their devices and logs them out, but never another user’s', async () => {
    const [me, stranger] = [await server.person(), await server.person()];
    const phone = (await logIn({ email: me.email }, { 'user-agent': 'A phone' })).data;
    const tablet = await server.signIn(me.id);
    const devices = (await me.get('/users/sessions')).data;
    expect(devices.map(({ current }) => current)).toEqual([true, false, false]);
    const path = `/users/sessions/${devices.find(({ userAgent }) => userAgent === 'A phone').id}`;
    await stranger.delete(path);
    expect((await refresh(phone.refreshToken)).status).toBe(200);
    await me.delete(path);
    expect((await refresh(phone.refreshToken)).status).toBe(401);
    expect((await tablet.get('/users/sessions')).data).toHaveLength(2);
    await me.delete('/users/sessions');
    expect((await me.get('/users/sessions')).data).toMatchObject([{ current: true }]);
  });

  test('keys survive a restart, so nobody is logged out', async () => {
    const me = await server.person();
    await server.restart();
    await expect.poll(async () => (await me.get('/users/profile')).status).toBe(200);
    expect((await refresh(me.refreshToken)).status).toBe(200);
  });

  test('an access token lasts 30 minutes, and a session 30 days from its last refresh', async () => {
    const me = await server.person();
    server.skip(31 * MINUTE_MS);
    expect((await me.get('/users/profile')).body.message).toBe(
      'Session expired. Please log in again.',
    );
    const { refreshToken } = (await refresh(me.refreshToken)).data;
    server.skip(REFRESH_TOKEN_LIFETIME_MS);
    expect((await refresh(refreshToken)).status).toBe(401);
  });
});

describe('rate limits', () => {
  const server = serverForTests({ RATE_LIMITS: 'on', TRUST_PROXY: 'on' });
  const from = (address: string) => ({ 'x-forwarded-for': address });
  const atOnce = (count: number, call) => Promise.all(Array.from({ length: count }, call));

  test('guesses meet a 429 with Retry-After, which does not lock the owner out', async () => {
    const { email } = await server.person();
    const logIn = (password, headers) =>
      server.guest.post('/auth/login', { email, password }, headers);
    const known = cookieOf(await logIn(PASSWORD, from('192.0.2.1')), 'joutia-known');

    const guesses = await atOnce(11, () => logIn('a guess', from('192.0.2.1')));
    const refused = guesses.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(1);
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);

    expect((await logIn(PASSWORD, from('192.0.2.2'))).status).toBe(200);
    expect((await logIn(PASSWORD, { ...from('192.0.2.1'), ...sending(known) })).status).toBe(200);
  });

  test('guessing the password from one session does not stop another from changing it', async () => {
    const owner = await server.person();
    const thief = await server.signIn(owner.id);
    const change = (who, currentPassword) =>
      who.post('/users/password', { currentPassword, password: 'a brand new one' });
    const guesses = await atOnce(11, () => change(thief, 'a guess'));
    expect(guesses.map(({ status }) => status)).toContain(429);
    expect((await change(owner, PASSWORD)).status).toBe(200);
  });

  test('the contact form is limited per address', async () => {
    const message = { name: 'A visitor', email: 'visitor@example.test', message: 'Hello' };
    const write = (address) => server.guest.post('/contact', message, from(address));
    expect((await atOnce(11, () => write('192.0.2.3'))).map(({ status }) => status)).toContain(429);
    expect((await write('192.0.2.4')).status).toBe(201);
  });
});
