import { createECDH, randomBytes } from 'node:crypto';
import { decodeJwt } from 'jose';
import sharp from 'sharp';
import { newId } from '#domain/ids.ts';
import { issueResetToken } from '#server/modules/identity/recovery/reset-tokens.ts';
import { findVoice } from '#server/modules/media/voice/voice-rows.ts';
import { transact } from '#server/platform/feed/write.ts';
import { grant, setBankDetails, setPrices } from './credit.ts';
import { mailedLinks } from './mail-folder.ts';
import { newNumber, takeCode } from './sms-folder.ts';
import { PASSWORD } from './test-server.ts';
import { mp3Of } from './voice.ts';

export const AD = { title: 'Oak shelf', price: 300, category: 'home', city: 'rabat' };
export const JPEG = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
  .jpeg()
  .toBuffer();
export const MP3 = mp3Of(1);
export const CSV = 'title,price,city\nBrass lamp,120,Fès\n';

export function fileForm(bytes) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'file');
  return form;
}

async function made(call) {
  const { status, text, data } = await call;
  if (status >= 300) throw new Error(`A fixture was refused: ${text}`);
  return data;
}

/** People in each role, and makers of things. Each call makes a new thing, which `owner` owns. */
export async function marketplace(server) {
  const people = {
    guest: server.guest,
    stranger: await server.person(),
    owner: await server.person({ phone: '+212612345678' }),
    moderator: await server.person({ role: 'moderator' }),
    admin: await server.person({ role: 'admin' }),
  };
  const { owner, admin } = people;
  const buyer = await server.person();
  const letters = () => newId().replace(/\d/g, 'x');

  const things = {
    people,
    owner,
    buyer,
    person: (account?) => server.person(account),
    ad: () => owner.postAd(),
    async waitingAd() {
      const word = letters();
      const banned = await things.bannedWord(word);
      const ad = await owner.postAd({ title: `Oak shelf ${word}` });
      await made(admin.delete(`/admin/banned-words/${banned.id}`));
      return ad;
    },
    async adWithPhone() {
      const seller = await server.person({ phone: '+212698765432' });
      await made(seller.patch('/users/profile', { showPhone: true }));
      return seller.postAd();
    },
    async shop() {
      const { seller } = await things.adWithPhone();
      const shop = { published: true, name: 'Atlas', handle: letters() };
      const { handle } = await made((await server.signIn(seller.id)).patch('/users/shop', shop));
      return { id: handle };
    },
    /** A buyer's first message to the owner. */
    message: async (sender = buyer) =>
      made(sender.post('/messages', { listingId: (await owner.postAd()).id, content: 'Salam' })),
    /** A recording that a buyer sent to the owner. */
    async voice() {
      const { listingId } = await things.message();
      const { id } = await made(buyer.post('/voice', fileForm(MP3)));
      const detail = { kind: 'voice', voiceId: id };
      const message = await made(buyer.post('/messages', { listingId, content: 'Voice', detail }));
      return { id, message };
    },
    async exportedVoice() {
      const { id } = await made(buyer.post('/voice', fileForm(MP3)));
      return { id, query: { key: (await findVoice(server.context().db, id)).export_key } };
    },
    async reportedVoice() {
      const { id: voiceId, message } = await things.voice();
      const report = { subject: 'message', subjectId: message.id, reason: 'scam' };
      return { id: (await made(owner.post('/reports', report))).id, voiceId };
    },
    async sale() {
      const message = await things.message();
      const sold = { status: 'sold', buyerId: buyer.id };
      await made(owner.post(`/listings/${message.listingId}/status`, sold));
      return message;
    },
    async review() {
      const { conversationId } = await things.sale();
      return made(buyer.post('/reviews', { conversationId, rating: 5, text: 'Honest' }));
    },
    async report() {
      // Its outcome may suspend the sender, who is therefore nobody that is needed later.
      const subjectId = (await things.message(await server.person())).id;
      return made(owner.post('/reports', { subject: 'message', subjectId, reason: 'scam' }));
    },
    async contactMessage() {
      await made(server.guest.post('/contact', things.letter()));
      return (await made(admin.get('/admin/contact')))[0];
    },
    async appliedImport() {
      const { id } = await things.upload(`title\nLamp ${letters()}`);
      await made(owner.post(`/csv/imports/${id}/start`));
      await server.runJobs();
      return { id };
    },
    async upload(file = CSV) {
      // An account runs one import or undo at a time.
      await server.runJobs();
      const running = await made(owner.get('/csv/imports/latest'));
      if (running) await made(owner.delete(`/csv/imports/${running.id}`));
      return made(owner.post('/csv/imports', fileForm(file)));
    },
    async bannedWord(word = letters()) {
      await made(admin.post('/admin/banned-words', { word }));
      return (await made(admin.get('/admin/banned-words'))).find((row) => row.word === word);
    },
    /** Sets the prices and the bank details, and gives the owner credit. */
    async credit() {
      await setPrices(admin, { bump: 10, featured: 50 });
      await setBankDetails(admin, 'Demo Bank 000 111');
      await grant(admin, owner, 100);
    },
    batch: () => made(admin.post('/admin/credit/batches', { amount: 20 })),
    async transfer() {
      await things.credit();
      for (const { id } of (await made(owner.get('/wallet'))).transfers) {
        await made(owner.delete(`/wallet/transfers/${id}`));
      }
      return made(owner.post('/wallet/transfers', { amount: 100 }));
    },
    async promotableAd() {
      await things.credit();
      return owner.postAd();
    },
    promotion: async () =>
      made(
        owner.post(`/listings/${(await things.promotableAd()).id}/promotions`, { kind: 'bump' }),
      ),
    synonyms: () => made(admin.post('/admin/synonyms', { words: [letters(), letters()] })),
    category: () => made(admin.post('/admin/categories', { names: { en: letters() } })),
    place: () => made(admin.post('/admin/places', { names: { en: letters() } })),
    district: () => made(admin.post('/admin/places/rabat/districts', { names: { en: letters() } })),
    notification: () => made(owner.post('/notifications', { title: 'Hello' })),
    savedSearch: () => made(owner.post('/saved-searches', { query: `q=${letters()}` })),
    async session() {
      const tokens = await server.signIn(owner.id);
      return { ...tokens, id: decodeJwt(tokens.accessToken).sid };
    },
    async resetToken() {
      const { id } = await server.person();
      return transact(server.context(), (write) => issueResetToken(write, id));
    },
    async signInCode() {
      const phone = newNumber();
      await made(server.guest.post('/auth/code', { phone }));
      return { phone, code: await takeCode(server.context().settings.DATA_DIR, phone) };
    },
    async confirmationCode() {
      const person = await server.person();
      await made(person.post('/users/email/confirmation'));
      await server.runJobs();
      const { DATA_DIR } = server.context().settings;
      const [link] = await mailedLinks(DATA_DIR, person.email, '/confirm-email');
      return link.searchParams.get('code');
    },
    /** It leads back to this server, so that no push leaves the machine. */
    subscription: () => ({
      endpoint: `${server.url}/api/${newId()}`,
      keys: {
        p256dh: createECDH('prime256v1').generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      },
    }),
    registration: () => ({
      username: newId(),
      email: `${newId()}@example.test`,
      password: PASSWORD,
    }),
    letter: () => ({ name: 'Amal', email: 'amal@example.test', message: 'How do I sell a car?' }),
    letters,
  };
  return things;
}
