import { expect, test } from 'vitest';
import { transact } from '#server/platform/feed/write.ts';
import { AD } from '#tests/support/marketplace.ts';
import { PASSWORD, serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

test('direction marks round a pasted address, username or number are dropped', async () => {
  const pasted = (text) => `\u200f\u202a${text}\u202c\u200e `;
  const email = pasted('amal@example.test');
  const account = { email, username: pasted('أمل'), phone: pasted('06 12 34 56 78') };
  const { data } = await server.guest.post('/auth/register', { ...account, password: PASSWORD });
  expect(data.user).toMatchObject({
    email: 'amal@example.test',
    username: 'أمل',
    phone: '+212612345678',
  });
  expect((await server.guest.post('/auth/login', { email, password: PASSWORD })).status).toBe(200);
});

test.each(['\u200b\u200e\u200f', '\u3164\u3164\u3164', '\u2800 \u2800 \u2060'])(
  'a text of invisible characters is empty: %j',
  async (blank) => {
    const [seller, buyer] = [await server.person(), await server.person()];
    for (const title of [blank, `a${blank}`]) {
      expect((await seller.post('/listings', { ...AD, title })).body.fields).toHaveProperty(
        'title',
      );
    }
    const message = { listingId: (await seller.postAd()).id, content: blank };
    expect((await buyer.post('/messages', message)).body.fields).toHaveProperty('content');
    expect((await seller.patch('/users/profile', { name: blank })).data.name).toBeNull();
  },
);

test('prose keeps the invisible characters that its emoji and its direction need', async () => {
  const title = '\u200fiPhone للبيع 👨‍👩‍👧 ❤️';
  expect((await (await server.person()).postAd({ title })).title).toBe(title);
});

test('an invisible title that an earlier release took can be corrected', async () => {
  const seller = await server.person();
  const { id } = await seller.postAd();
  const title = '\u200b\u200b\u200b';
  await transact(server.context(), ({ db }) =>
    db.updateTable('listings').set({ title }).where('id', '=', id).execute(),
  );
  const edit = { title: 'Cedar table', base: { title } };
  expect((await seller.patch(`/listings/${id}`, edit)).data.title).toBe('Cedar table');
});

test('a refusal names a field as forms do, and only a program’s parameter by its name', async () => {
  const me = await server.person();
  const { body } = await me.patch('/users/profile', { phone: '12' }, { 'accept-language': 'fr' });
  expect(body.message).toBe(`Vérifiez votre saisie. Téléphone\u00a0: ${body.fields.phone}`);
  expect((await me.get('/notifications?limit=0')).body.message).toContain('limit: ');
});
