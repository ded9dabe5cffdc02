import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';
import { ownerNamed } from '#server/cli/owner-named.ts';
import { mailedLinks } from '../support/mail-folder.ts';
import { newNumber, takeCode, takeTexts } from '../support/sms-folder.ts';
import { PASSWORD, serverForTests } from '../support/test-server.ts';

const otherThan = (code) => (code === '000000' ? '000001' : '000000');

describe('with a gateway', () => {
  const server = serverForTests({ SMS_URL: 'file:', PUBLIC_URL: 'https://joutia.example' });
  const dataDir = () => server.context().settings.DATA_DIR;
  const verify = (body) => server.guest.post('/auth/code/verify', body);
  const logIn = (phone, password = PASSWORD) =>
    server.guest.post('/auth/login', { phone, password });

  async function codeFor(phone, ticket?) {
    await server.guest.post('/auth/code', { phone, ticket });
    return takeCode(dataDir(), phone);
  }
  const byCode = async (phone, name?) => verify({ phone, name, code: await codeFor(phone) });
  const member = async (phone = newNumber(), name = 'Amal Idrissi') =>
    server.signIn((await byCode(phone, name)).data.user.id);
  async function ownCode(me, phone?) {
    await me.post('/users/code', { phone });
    return takeCode(dataDir(), phone ?? me.loginPhone);
  }
  const prove = async (me, phone, proof: object = { password: PASSWORD }) =>
    me.post('/users/phone', { phone, phoneCode: await ownCode(me, phone), ...proof });

  test('a name, a number and a code make an account, in any script', async () => {
    const phone = '٠٦ ١٢ ٣٤ ٥٦ ٧٨\u200f';
    await server.guest.post('/auth/code', { phone }, { 'accept-language': 'ar' });
    const [text] = await takeTexts(dataDir(), '+212612345678');
    const digits = /لأحد\n\n@joutia\.example #(\d{6})\n$/.exec(text)[1];
    const code = digits.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);

    expect((await verify({ phone, code })).body.code).toBe('name_required');
    const { user } = (await verify({ phone, code, name: 'فاطمة الزهراء' })).data;
    expect(user).toMatchObject({
      name: 'فاطمة الزهراء',
      username: expect.stringMatching(/^فاطمة\.الزهراء\d{3}$/),
      email: '',
      codeOnly: true,
      loginPhone: '+212612345678',
      loginPhoneProved: true,
      showPhone: false,
    });
    expect((await byCode('+212612345678', 'Another')).data.user).toEqual(user);
    const page = await server.guest.get(`/sellers/${user.id}`);
    expect(page.data.phoneConfirmed).toBe(true);
    expect(page.text).not.toContain('612345678');
  });

  test.each(['😀', 'x'.repeat(60), "M'hamed El-Ouazzani", 'ⴰⵎⴰⵍ', 'مُحَمَّد 0612345678'])(
    'the username that is made for %s is a valid one',
    async (name) => {
      const me = await member(newNumber(), name);
      expect(me.username).not.toContain('0612');
      expect((await me.patch('/users/profile', { username: me.username })).status).toBe(200);
    },
  );

  test('a code is stored hashed, and works once even if sent twice at a time', async () => {
    const phone = newNumber();
    const code = await codeFor(phone);
    const rows = await server.context().db.selectFrom('sms_codes').selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`"${code}"|${phone.slice(4)}`));
    const answers = await Promise.all([1, 2].map(() => verify({ phone, code, name: 'Amal' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  test.each([
    [4, 200],
    [5, 400],
  ])('after %i wrong guesses the right code gets %i', async (guesses, status) => {
    const phone = newNumber();
    const code = await codeFor(phone);
    await Promise.all(
      Array.from({ length: guesses }, () => verify({ phone, code: otherThan(code) })),
    );
    expect((await verify({ phone, code, name: 'Amal' })).status).toBe(status);
  });

  test('a stranger can neither spoil a code that has a ticket, nor replace it', async () => {
    const phone = newNumber();
    const code = await codeFor(phone, 'mine');
    await codeFor(phone);
    for (let guess = 0; guess < 6; guess++) await verify({ phone, code: otherThan(code) });
    expect((await verify({ phone, code, name: 'Amal', ticket: 'mine' })).status).toBe(200);
  });

  test('no answer before the proof tells whether a number has an account', async () => {
    const answersFor = async (phone) => {
      const asked = await server.guest.post('/auth/code', { phone });
      const guessed = await verify({ phone, code: otherThan(await takeCode(dataDir(), phone)) });
      const tried = await logIn(phone);
      const registered = await server.guest.post('/auth/register', {
        name: 'A',
        phone,
        password: PASSWORD,
      });
      return [asked.text, guessed.text, tried.text, registered.status];
    };
    expect(await answersFor((await member()).loginPhone)).toEqual(await answersFor(newNumber()));
  });

  test('a proof opens no account that only listed or claimed the number', async () => {
    const phone = newNumber();
    const lister = await server.person({ phone });
    const claim = await server.guest.post('/auth/register', {
      name: 'B',
      phone,
      password: PASSWORD,
    });
    const owner = await member(phone);
    expect([lister.id, claim.data.user.id]).not.toContain(owner.id);
    expect((await logIn(phone)).data.user.id).toBe(claim.data.user.id);
    expect((await server.guest.get(`/sellers/${lister.id}`)).data.phoneConfirmed).toBe(false);
    expect(await ownerNamed(server.context().db, phone)).toBe(owner.id);
  });

  test('a code in place of the password adds an address and a password, and deletes', async () => {
    const me = await member();
    const email = 'amal@example.test';
    expect((await me.post('/users/email', { email })).body.fields).toHaveProperty('code');
    const signInCode = await codeFor(me.loginPhone);
    expect((await me.post('/users/email', { email, code: signInCode })).status).toBe(400);

    const code = await ownCode(me);
    expect((await me.post('/users/email', { email, code })).data.email).toBe(email);
    expect((await me.post('/users/password', { password: PASSWORD, code })).status).toBe(400);
    await me.post('/users/password', { password: PASSWORD, code: await ownCode(me) });
    expect((await logIn(me.loginPhone)).data.user.id).toBe(me.id);

    expect((await me.delete('/users/profile', { code: await ownCode(me) })).status).toBe(200);
    expect((await member(me.loginPhone)).id).not.toBe(me.id);
  });

  test('a number is changed with a code to each, and the old one then opens nothing', async () => {
    const [me, next] = [await member(), newNumber()];
    const elsewhere = await server.signIn(me.id);
    const code = await ownCode(me);
    expect((await prove(me, next, {})).body.fields).toHaveProperty('code');
    expect((await prove(me, next, { code })).data).toMatchObject({ loginPhone: next, phone: next });
    expect((await elsewhere.get('/users/profile')).status).toBe(401);
    expect((await byCode(next)).data.user.id).toBe(me.id);
    expect((await byCode(me.loginPhone)).body.code).toBe('name_required');
  });

  test('the latest proof takes a number, unless that would shut an account', async () => {
    const [first, second, phone] = [await server.person(), await server.person(), newNumber()];
    await prove(first, phone);
    await prove(second, phone);
    expect((await byCode(phone)).data.user.id).toBe(second.id);
    expect((await first.get('/users/profile')).data.loginPhoneProved).toBe(false);
    expect((await prove(first, (await member()).loginPhone)).body.code).toBe('phone_in_use');
  });

  test('staff never get in by a code alone', async () => {
    const [admin, me] = [await server.person({ role: 'admin' }), await member()];
    const promote = () => admin.patch(`/admin/users/${me.id}`, { role: 'moderator' });
    expect((await promote()).body.code).toBe('staff_need_password');
    await me.post('/users/password', { password: PASSWORD, code: await ownCode(me) });
    const earlierCode = await ownCode(me);
    await promote();
    expect((await me.get('/admin/users')).status).toBe(401);
    expect((await byCode(me.loginPhone, me.name)).body.code).toBe('staff_use_password');
    expect((await logIn(me.loginPhone)).data.user.role).toBe('moderator');
    const again = await server.signIn(me.id);
    expect((await again.delete('/users/profile', { code: earlierCode })).status).toBe(403);
  });

  test('staff find an account by its number or name, and a suspension holds', async () => {
    const [admin, me] = [
      await server.person({ role: 'admin' }),
      await member(newNumber(), 'Zoé B'),
    ];
    for (const q of [`0${me.loginPhone.slice(4)}`, 'zoe b']) {
      const found = await admin.get(`/admin/users?q=${encodeURIComponent(q)}`);
      expect(found.data).toMatchObject([{ id: me.id, loginPhone: me.loginPhone }]);
    }
    await me.post('/contact', { name: 'Zoé', email: '', phone: me.loginPhone, message: 'Hello' });
    expect((await admin.get('/admin/contact')).data).toMatchObject([{ phone: me.loginPhone }]);
    await admin.patch(`/admin/users/${me.id}`, { suspended: true });
    expect((await byCode(me.loginPhone, 'Other')).body.code).toBe('account_suspended');
  });

  test('a code lasts ten minutes', async () => {
    const phone = newNumber();
    const code = await codeFor(phone);
    server.skip(10 * MINUTE_MS);
    expect((await verify({ phone, code, name: 'Amal' })).body.fields.code).toMatch(/no longer/);
  });

  test('after half a year, a number opens its account only with the name', async () => {
    const [back, gone, active] = [await member(), await member(), await member()];
    server.skip(100 * DAY_MS);
    await byCode(active.loginPhone);
    server.skip(81 * DAY_MS);
    expect((await byCode(active.loginPhone)).data.user.id).toBe(active.id);
    expect((await byCode(back.loginPhone)).body.code).toBe('name_required');
    expect((await byCode(back.loginPhone, 'amal  idrissi')).data.user.id).toBe(back.id);
    expect((await member(gone.loginPhone, 'Karim')).id).not.toBe(gone.id);
    expect(await server.signIn(gone.id)).toMatchObject({ phone: null, loginPhoneProved: false });
  });
});

describe('without a gateway', () => {
  const server = serverForTests({ RATE_LIMITS: 'on' });
  const register = (phone, password, more = {}) =>
    server.guest.post('/auth/register', { name: 'Amal Idrissi', phone, password, ...more });
  const logIn = (login) => server.guest.post('/auth/login', login);

  test('whoever claims a number first does not keep its owner out', async () => {
    const phone = newNumber();
    const [squatter, owner] = [
      await register(phone, 'a first claim'),
      await register(phone, PASSWORD),
    ];
    expect(owner.data.user).toMatchObject({
      email: '',
      loginPhone: phone,
      loginPhoneProved: false,
    });
    expect((await logIn({ phone, password: PASSWORD })).data.user.id).toBe(owner.data.user.id);
    // An earlier app has only the email field.
    const typed = { email: `0${phone.slice(4)}`, password: 'a first claim' };
    expect((await logIn(typed)).data.user.id).toBe(squatter.data.user.id);
    expect((await register(phone, PASSWORD)).body.code).toBe('already_registered');
    await expect(ownerNamed(server.context().db, phone)).rejects.toThrow(/Several accounts/);
    expect((await server.guest.post('/auth/code', { phone })).body.code).toBe('sms_off');
  });

  test('logging in to a claim of one’s own buys no more guesses', async () => {
    const phone = newNumber();
    await register(phone, PASSWORD);
    for (let guess = 0; guess < 8; guess++) await logIn({ phone, password: 'a guess' });
    expect((await logIn({ phone, password: PASSWORD })).status).toBe(200);
    expect((await logIn({ phone, password: 'a guess' })).status).toBe(429);
  });

  test('the password follows a change of number, and an address recovers it', async () => {
    const [email, next] = ['amal@example.test', newNumber()];
    const me = await server.signIn((await register(newNumber(), PASSWORD, { email })).data.user.id);
    await me.post('/users/phone', { phone: next, password: PASSWORD });
    expect((await logIn({ phone: next, password: PASSWORD })).data.user.id).toBe(me.id);

    await server.guest.post('/auth/forgot-password', { email });
    await server.runJobs();
    const [link] = await mailedLinks(server.context().settings.DATA_DIR, email, '/reset-password');
    const password = 'a second password';
    await server.guest.post('/auth/reset-password', {
      token: link.searchParams.get('token'),
      password,
    });
    expect((await logIn({ phone: next, password })).data.user.id).toBe(me.id);
    expect((await logIn({ email, password })).data.user.id).toBe(me.id);
  });
});
