import { grant, promote, setPrices, voucherCodes } from '#tests/support/credit.ts';
import { fileForm, MP3 } from '#tests/support/marketplace.ts';
import { stockKeeper } from '#tests/support/stock-keeper.ts';
import { PASSWORD } from '#tests/support/test-server.ts';

export const stockFile = (price) => `Référence;Titre;Prix\nA12;Dacia Logan 2017;${price}\n`;

/** A dealer with only a number, a storefront, stock, credit, a featured ad and a voice message. */
export async function runAShop(server) {
  const login = { phone: '+212661234567', password: PASSWORD };
  const { user } = (await server.guest.post('/auth/register', { ...login, name: 'Atlas' })).data;
  const dealer = await stockKeeper(server, user.id);
  await dealer.patch('/users/shop', { published: true, name: 'Atlas Auto', handle: 'atlas' });
  await dealer.import(stockFile(78_000));
  const [ad] = await dealer.ads();

  const admin = await server.person({ role: 'admin' });
  await setPrices(admin, { bump: 10, featured: 30 });
  await grant(admin, dealer, 100);
  await promote(dealer, ad, 'featured');
  const [voucher] = await voucherCodes(admin, 50);

  const caller = await server.person();
  const voice = (await caller.post('/voice', fileForm(MP3))).data;
  const detail = { kind: 'voice', voiceId: voice.id };
  await caller.post('/messages', { listingId: ad.id, content: 'Voice message', detail });
  return { login, listingId: ad.id, voucher, voiceId: voice.id };
}
