import { sql } from 'kysely';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { CLIENT_ID_HEADER } from '#domain/sync/actions.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { CONFIRMATION_LIFETIME_MS } from '#server/modules/identity/account/confirm-email.ts';
import { MAX_FRESH_LINKS } from '#server/modules/identity/recovery/reset-password.ts';
import { RESET_LIFETIME_MS } from '#server/modules/identity/recovery/reset-tokens.ts';
import { mailedLinks, mailTo } from '../support/mail-folder.ts';
import { PASSWORD, serverForTests } from '../support/test-server.ts';

const NEW_PASSWORD = 'another long password';
const server = serverForTests({ PUBLIC_URL: 'https://souk.example' });

const logIn = (email, password = PASSWORD) => server.guest.post('/auth/login', { email, password });
const forgot = (email, headers?) => server.guest.post('/auth/forgot-password', { email }, headers);
const reset = (token, password = NEW_PASSWORD) =>
  server.guest.post('/auth/reset-password', { token, password });
const confirm = (code) => server.guest.post('/auth/confirm-email', { code });

async function linksTo(email: string, path: string) {
  await server.runJobs();
  return mailedLinks(server.context().settings.DATA_DIR, email, path);
}

async function resetToken(email: string) {
  await forgot(email);
  return (await linksTo(email, '/reset-password')).at(-1).searchParams.get('token');
}

const confirmationCode = async (email: string) =>
  (await linksTo(email, '/confirm-email')).at(-1).searchParams.get('code');

async function uploadPhoto(person) {
  const create = { width: 64, height: 64, channels: 3, background: 'teal' } as const;
  const form = new FormData();
  form.set('file', new Blob([await sharp({ create }).jpeg().toBuffer()]), 'photo.jpg');
  return (await person.post('/photos', form)).data;
}

/** The tables in which this text appears. */
async function tablesHolding(text: string) {
  const { db } = server.context();
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    if (JSON.stringify(rows).includes(text)) found.push(name);
  }
  return found;
}

describe('the profile', () => {
  test('a change leaves the other fields alone, and reaches the other devices', async () => {
    const me = await server.person();
    const { cursor } = (await me.get('/sync')).data;
    await me.patch('/users/profile', {
      name: ' نادية ',
      city: 'الدار البيضاء',
      phone: '0612345678',
    });
    await me.patch('/users/profile', { showPhone: true, role: 'admin', email: me.email });
    expect((await me.get(`/sync?since=${cursor}`)).data.changes.at(-1).value).toMatchObject({
      name: 'نادية',
      city: 'casablanca',
      phone: '+212612345678',
      showPhone: true,
      role: 'user',
      email: me.email,
    });
    const emptied = await me.patch('/users/profile', { name: '', city: null, phone: '' });
    expect(emptied.data).toMatchObject({ name: null, city: null, phone: null });
  });

  test('a refused change stores none of its fields', async () => {
    const [me, other] = [await server.person(), await server.person()];
    const change = async (more) =>
      (await me.patch('/users/profile', { name: 'N', ...more })).body.code;
    expect(await change({ phone: '12' })).toBe('invalid_input');
    expect(await change({ username: other.username.toUpperCase() })).toBe('username_taken');
    expect(await change({ avatar: (await uploadPhoto(other)).id })).toBe('unknown_photo');
    expect((await me.get('/users/profile')).data.name).toBeNull();
  });

  test('a new address or password is refused, never dropped, and the answer names its call', async () => {
    const me = await server.person();
    const refusal = async (change) => (await me.patch('/users/profile', change)).body.fields;
    expect((await refusal({ email: 'x@example.test' })).email).toContain('/api/users/email');
    expect((await refusal({ password: NEW_PASSWORD })).password).toContain('/api/users/password');
  });

  test('a change that is sent twice does not undo a later one', async () => {
    const me = await server.person();
    const first = () =>
      me.patch('/users/profile', { name: 'First' }, { [CLIENT_ID_HEADER]: 'one' });
    await first();
    await me.patch('/users/profile', { name: 'Second' });
    await first();
    expect((await me.get('/users/profile')).data.name).toBe('Second');
  });

  test('notification choices from two devices merge', async () => {
    const me = await server.person();
    const choose = (new_message) =>
      me.patch('/users/profile', { notificationChoices: { new_message } });
    await Promise.all([choose({ push: false }), choose({ email: true })]);
    expect((await me.get('/users/profile')).data.notificationChoices).toEqual({
      new_message: { push: false, email: true },
    });
  });
});

describe('a forgotten password', () => {
  test('the answer is the same whether or not the account exists', async () => {
    const [known, unknown] = [
      await forgot((await server.person()).email),
      await forgot('no@example.test'),
    ];
    expect([unknown.status, unknown.text]).toEqual([known.status, known.text]);
    expect(await linksTo('no@example.test', '/reset-password')).toEqual([]);
  });

  test('the link leads to PUBLIC_URL, and its token is stored nowhere', async () => {
    const { email } = await server.person();
    await forgot(email, { 'x-forwarded-host': 'elsewhere.example' });
    const [link] = await linksTo(email, '/reset-password');
    expect(link.origin).toBe('https://souk.example');
    expect(await tablesHolding(link.searchParams.get('token'))).toEqual([]);
  });

  test('a link works once, ends every session and spoils the other links', async () => {
    const me = await server.person();
    const [first, second] = [await resetToken(me.email), await resetToken(me.email)];
    const cut = (await me.connect()).next('disconnect');
    expect((await reset(first, 'short')).body.fields).toHaveProperty('password');
    const twice = await Promise.all([reset(first), reset(first)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect(twice.map(({ data }) => data)).toContainEqual({ userId: me.id });
    await cut;
    expect((await reset(second)).body.code).toBe('bad_reset_link');
    expect((await me.get('/users/profile')).status).toBe(401);
    expect((await logIn(me.email)).status).toBe(401);
    expect((await logIn(me.email, NEW_PASSWORD)).data.user.emailConfirmed).toBe(true);
  });

  test('a stranger’s requests neither flood the inbox nor spoil the owner’s link', async () => {
    const { email } = await server.person();
    const token = await resetToken(email);
    for (let tries = 0; tries < 6; tries++) await resetToken(email);
    expect(await linksTo(email, '/reset-password')).toHaveLength(MAX_FRESH_LINKS);
    expect((await reset(token)).status).toBe(200);
  });

  test('a link expires after an hour', async () => {
    const token = await resetToken((await server.person()).email);
    server.skip(RESET_LIFETIME_MS);
    expect((await reset(token)).body.code).toBe('bad_reset_link');
  });
});

describe('the password and the address', () => {
  test('changing the password needs the current one, ends the other sessions and tells the owner', async () => {
    const me = await server.person();
    const other = await server.signIn(me.id);
    const change = (currentPassword) =>
      me.post('/users/password', { currentPassword, password: NEW_PASSWORD });
    const wrong = await change('not this one');
    expect([wrong.status, Object.keys(wrong.body.fields)]).toEqual([400, ['currentPassword']]);
    await change(PASSWORD);
    expect((await me.get('/users/profile')).status).toBe(200);
    expect((await other.get('/users/profile')).status).toBe(401);
    expect((await logIn(me.email, NEW_PASSWORD)).status).toBe(200);
    expect(await linksTo(me.email, '/forgot-password')).toHaveLength(1);
  });

  test('a reset link can be checked without using it up', async () => {
    const token = await resetToken((await server.person()).email);
    const isValid = async () =>
      (await server.guest.post('/auth/reset-password/check', { token })).data.valid;
    expect([await isValid(), await isValid()]).toEqual([true, true]);
    await reset(token);
    expect(await isValid()).toBe(false);
  });

  test('registration mails a link that confirms the address', async () => {
    const account = { username: 'newcomer', email: 'newcomer@example.test', password: PASSWORD };
    await server.guest.post('/auth/register', account);
    const code = await confirmationCode(account.email);
    expect((await confirm(code.replace(/\.\d/, '.9'))).body.code).toBe('bad_confirm_link');
    expect((await confirm(code)).status).toBe(200);
    expect((await logIn(account.email)).data.user.emailConfirmed).toBe(true);
  });

  test('a new address needs its own confirmation, and the old one is told and loses its links', async () => {
    const me = await server.person();
    await me.post('/users/email/confirmation');
    const [oldCode, oldToken] = [await confirmationCode(me.email), await resetToken(me.email)];
    await confirm(oldCode);
    const change = (email, password = PASSWORD) => me.post('/users/email', { email, password });
    expect((await change('moved@example.test', 'not this one')).status).toBe(400);
    expect((await change((await server.person()).email)).status).toBe(409);
    expect((await change(me.email.toUpperCase())).data).toMatchObject({
      emailConfirmed: true,
      linkSent: false,
    });
    await change(me.email);
    expect((await change('moved@example.test')).data).toMatchObject({
      emailConfirmed: false,
      linkSent: true,
    });
    expect((await confirm(oldCode)).status).toBe(400);
    expect((await reset(oldToken)).status).toBe(400);
    await confirm(await confirmationCode('moved@example.test'));
    expect((await logIn('moved@example.test')).data.user.emailConfirmed).toBe(true);
    expect((await mailTo(server.context().settings.DATA_DIR, me.email)).at(-1)).toContain(
      'no longer uses this address',
    );
  });

  test('a confirmation link expires after a week', async () => {
    const me = await server.person();
    await me.post('/users/email/confirmation');
    const code = await confirmationCode(me.email);
    server.skip(CONFIRMATION_LIFETIME_MS);
    expect((await confirm(code)).status).toBe(400);
  });
});

describe('personal data', () => {
  const remove = (person, password = PASSWORD) => person.delete('/users/profile', { password });

  test('the download holds a user’s own data, and no secret or other person’s address', async () => {
    const [me, buyer] = [await server.person(), await server.person()];
    const ad = await me.postAd();
    await buyer.post('/messages', { listingId: ad.id, content: 'Still there?' });
    const { data, headers, text } = await me.get('/users/export');
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect(data).toMatchObject({
      profile: { email: me.email },
      listings: [{ id: ad.id }],
      messages: [{ content: 'Still there?' }],
      devices: [{ userAgent: '' }],
    });
    expect(text).not.toContain('argon2');
    expect(text).not.toContain(buyer.email);
  });

  test('deleting an account removes its details and photos, and the other side keeps the thread', async () => {
    const [me, buyer] = [await server.person(), await server.person()];
    const [avatar, photo] = [await uploadPhoto(me), await uploadPhoto(me)];
    const details = { name: 'Zahra Unique', phone: '+212699887766' };
    await me.patch(
      '/users/profile',
      { ...details, avatar: avatar.id },
      { [CLIENT_ID_HEADER]: 'a' },
    );
    await me.post('/contact', { name: details.name, email: me.email, message: 'Hello' });
    await buyer.put(`/follows/${me.id}`);
    const ad = await me.postAd({ photos: [photo.id] });
    server.skip(20 * MINUTE_MS);
    await server.runJobs();
    await buyer.post('/messages', { listingId: ad.id, content: 'Still there?' });
    const { conversationId } = (await me.post('/messages', { listingId: ad.id, content: 'Yes' }))
      .data;
    await me.post(`/listings/${ad.id}/status`, { status: 'sold', buyerId: buyer.id });
    expect((await me.post('/reviews', { conversationId, rating: 5 })).status).toBe(201);
    expect((await buyer.get('/notifications')).text).toContain(details.name);

    expect((await remove(me, 'not this one')).status).toBe(400);
    expect((await remove(me)).status).toBe(200);
    await server.runJobs();

    for (const detail of [details.name, details.phone, me.email, me.username]) {
      expect(await tablesHolding(detail), detail).toEqual([]);
    }
    for (const { url } of [avatar, photo]) expect((await fetch(server.url + url)).status).toBe(404);
    expect((await server.guest.get(`/listings/${ad.id}`)).status).toBe(404);
    expect((await buyer.get('/messages/conversations')).data).toMatchObject([
      { peer: { deleted: true, username: '', avatar: null } },
    ]);
    expect((await buyer.get(`/messages/listing/${ad.id}`)).data.slice(0, 2)).toMatchObject([
      { content: 'Still there?' },
      { content: 'Yes' },
    ]);
  });

  test('a deleted account’s tokens get "User account no longer exists", and its names are free', async () => {
    const me = await server.person();
    await remove(me);
    const { refreshToken, username, email } = me;
    for (const answer of [
      await me.get('/users/profile'),
      await server.guest.post('/auth/refresh', { refreshToken }),
    ]) {
      expect([answer.status, answer.body.message]).toEqual([401, 'User account no longer exists']);
    }
    expect((await logIn(email)).status).toBe(401);
    expect(
      (await server.guest.post('/auth/register', { username, email, password: PASSWORD })).status,
    ).toBe(201);
  });

  test('the last admin cannot delete their account, even when two leave at once', async () => {
    const admins = [await server.person({ role: 'admin' }), await server.person({ role: 'admin' })];
    const answers = await Promise.all(admins.map((admin) => remove(admin)));
    expect(answers.map(({ body }) => body.code).sort()).toEqual(['last_admin', undefined]);
  });
});

test('contact messages are stored, and only staff page through them and mark them handled', async () => {
  const [user, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
  const write = (message) =>
    server.guest.post(
      '/contact',
      { name: 'A', email: 'a@example.test', message },
      { 'accept-language': 'fr' },
    );
  expect((await write(' ')).body.fields).toHaveProperty('message');
  await write('<b>First</b>');
  server.skip(1000);
  await write('Second');

  expect((await user.get('/admin/contact')).status).toBe(403);
  const newest = await moderator.get('/admin/contact?limit=1');
  expect(newest.data).toMatchObject([{ message: 'Second', locale: 'fr-FR', handled: false }]);
  const older = await moderator.get(`/admin/contact?limit=1&cursor=${newest.body.nextCursor}`);
  expect(older.body).toMatchObject({ data: [{ message: '<b>First</b>' }], nextCursor: null });

  await moderator.patch(`/admin/contact/${newest.data[0].id}`, { handled: true });
  expect((await moderator.get('/admin/contact?status=open')).data).toEqual(older.data);
});
