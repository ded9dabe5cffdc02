import sharp from 'sharp';
import { conversationIdOf, newId } from '#domain/ids.ts';
import { DAY_MS } from '#domain/timing.ts';
import { blocks, favourites, follows, savedSearches } from '#src/db/queries/collections.ts';
import { inbox } from '#src/db/queries/inbox.ts';
import { myListings } from '#src/db/queries/my-listings.ts';
import { notifications } from '#src/db/queries/notifications.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { mp3Of } from '#tests/support/voice.ts';

const PIXELS = { width: 64, height: 48, channels: 3, background: 'teal' } as const;
export const PHOTO = new Blob([await sharp({ create: PIXELS }).jpeg().toBuffer()], {
  type: 'image/jpeg',
});

export const VOICE = new Uint8Array(mp3Of(0.5)).buffer;

export const AD = { description: '', price: 300, category: 'home', city: 'rabat', attributes: {} };

/** What people do, and how often. Each step chooses from what its own screen shows. */
export const USER_STEPS = {
  writeMessage: 30,
  startConversation: 7,
  sendPhoto: 0.5,
  sendVoice: 2,
  sendPlace: 0.5,
  proposeTime: 2,
  answerTime: 2,
  makeOffer: 3,
  answerOffer: 3,
  openThread: 8,
  closeThread: 3,
  markThread: 4,
  tidyNotifications: 6,
  editProfile: 2,
  postAd: 3,
  editAd: 4,
  changeAdStatus: 2,
  changeAds: 2,
  favourite: 3,
  saveSearch: 2,
  follow: 2,
  block: 1.5,
  report: 1,
  review: 3,
  replyToReview: 1.5,
  mendEntry: 2,
};

/** `word` is found nowhere else, so that the write can be counted afterwards. */
export function userSteps({
  dice,
  tab,
  user,
  others,
  ads,
  read,
  word,
  perform,
  ledger,
  reviewsOf,
}) {
  const thread = async (keep = (_) => true) => dice.pick((await read(inbox)).filter(keep));
  const ownAd = async () => dice.pick(await read(myListings));
  const othersAd = () => dice.pick(ads.filter((ad) => ad.seller.id !== user.id));
  const say = (to, detail?, how?) =>
    to &&
    perform(
      'sendMessage',
      {
        listingId: to.listingId,
        conversationId: to.id,
        content: word,
        ...(detail && { detail }),
      },
      how,
    );
  const relate = async (type, query) => {
    const { id, username } = dice.pick(others);
    const on = !(await read(query)).some((relation) => relation.id === id);
    if (type === 'setBlock' && on && dice.chance(0.6)) return;
    return perform(type, { user: { id, username, name: null, avatar: null, deleted: false }, on });
  };

  const steps = {
    async writeMessage() {
      const to = await thread();
      if (!to) return steps.startConversation();
      await tab.engine.typing(to.id);
      return say(to);
    },
    async startConversation() {
      const ad = othersAd();
      await tab.engine.viewListing(ad);
      return say({ listingId: ad.id, id: conversationIdOf(ad.id, user.id) });
    },
    sendPhoto: async () =>
      say(await thread(), { kind: 'photo', photoId: await tab.engine.addPhoto(PHOTO) }),
    async sendVoice() {
      const recording = { id: newId(), bytes: VOICE, seconds: 0.5, waveform: [1, 99] };
      const detail = { kind: 'voice', voiceId: recording.id, waveform: recording.waveform };
      return say(await thread(), detail, { recording });
    },
    sendPlace: async () => say(await thread(), { kind: 'place', address: word }),
    async proposeTime() {
      const at = new Date(Date.now() + dice.between(30, 60) * DAY_MS).toISOString();
      return say(await thread(), { kind: 'meeting', at });
    },
    async answerTime() {
      const to = await thread(({ meeting }) => ['open', 'accepted'].includes(meeting?.status));
      const isTheirs = to?.meeting.status === 'open' && to.meeting.senderId !== user.id;
      const answer = isTheirs ? dice.pick(['accepted', 'declined']) : 'cancelled';
      return say(to, { kind: 'meeting_answer', meetingId: to?.meeting.id, answer });
    },
    makeOffer: async () => say(await thread(), { kind: 'offer', amount: dice.between(100, 290) }),
    async answerOffer() {
      const to = await thread(({ offer }) => ['open', 'accepted'].includes(offer?.status));
      const isTheirs = to?.offer.status === 'open' && to.offer.senderId !== user.id;
      const answer = isTheirs ? dice.pick(['accepted', 'declined']) : 'withdrawn';
      return say(to, { kind: 'offer_answer', offerId: to?.offer.id, answer });
    },
    openThread: async () => tab.engine.openThread((await thread())?.id ?? null),
    closeThread: () => tab.engine.openThread(null),
    async markThread() {
      const marked = await thread();
      if (!marked) return;
      const conversationId = marked.id;
      return dice.pick([
        () => perform('setImportant', { conversationId, important: !marked.important }),
        () => perform('setArchived', { conversationId, archived: !marked.archived }),
        () => perform('markRead', { conversationId, upTo: marked.lastSeq }),
      ])();
    },
    async tidyNotifications() {
      const ids = (await read(notifications)).map(({ id }) => id);
      if (ids.length === 0) return;
      return dice.chance(0.6)
        ? perform(dice.pick(['readNotification', 'deleteNotification']), { id: dice.pick(ids) })
        : perform(dice.pick(['readAllNotifications', 'clearNotifications']), { ids });
    },
    editProfile: () => perform('updateProfile', { name: word }),
    editShop: () => perform('updateShop', { description: word, replies: [word] }),
    async postAd() {
      const photos = dice.chance(0.15) ? [await tab.engine.addPhoto(PHOTO)] : [];
      // Now and then a title that the server refuses.
      const title = dice.chance(0.1) ? 'x' : `Lamp ${word}`;
      return perform('createListing', { id: newId(), fields: { ...AD, title, photos } });
    },
    async editAd() {
      const ad = await ownAd();
      if (!ad) return;
      const field = ad.title === 'x' ? 'title' : dice.pick(['title', 'description']);
      const changes = { [field]: `Shelf ${word}` };
      return perform('editListing', { id: ad.id, changes, base: { [field]: ad[field] } });
    },
    async changeAdStatus() {
      const ad = await ownAd();
      if (!ad) return;
      const { id } = ad;
      const buyerId = (await thread(({ listingId }) => listingId === id))?.peer.id;
      if (ad.status !== 'approved') return perform('setListingStatus', { id, status: 'approved' });
      if (buyerId && dice.chance(0.7)) {
        return perform('setListingStatus', { id, status: 'sold', buyerId });
      }
      if (dice.chance(0.4)) return perform('renewListing', { id });
      return perform('setListingStatus', { id, status: dice.pick(['deactivated', 'deleted']) });
    },
    async changeAds() {
      const change = dice.weighted({ pause: 3, resume: 3, sell: 1, renew: 0.5, delete: 0.5 });
      const ids = (await read(myListings))
        .filter((ad) => ad.onServer && dice.chance(0.8))
        .map(({ id }) => id);
      return ids.length > 0 && perform('changeListings', { ids, change });
    },
    async favourite() {
      const listing = othersAd();
      const on = !(await read(favourites)).some(({ id }) => id === listing.id);
      return perform('setFavourite', { listing, on });
    },
    async saveSearch() {
      const saved = dice.pick(await read(savedSearches));
      if (saved && dice.chance(0.4)) return perform('deleteSavedSearch', { id: saved.id });
      return perform('saveSearch', { id: newId(), query: `q=${word}` });
    },
    follow: () => relate('setFollow', follows),
    block: () => relate('setBlock', blocks),
    report() {
      const subjectId = dice.pick(others).id;
      return perform('report', { subject: 'user', subjectId, reason: 'other', details: word });
    },
    async review() {
      const sold = await thread(({ sale }) => sale && !sale.reviewed);
      if (sold?.role === 'buyer' && !sold.sale.confirmed) {
        return perform('confirmSale', { conversationId: sold.id });
      }
      return sold && perform('review', { conversationId: sold.id, rating: 5, text: word });
    },
    async replyToReview() {
      const review = dice.pick(await reviewsOf(user));
      return review && perform('replyToReview', { id: review.id, text: word });
    },
    async mendEntry() {
      const entries = await read(outbox);
      const entry = dice.pick(entries.filter(({ type }) => type === 'sendMessage'));
      if (!entry || entry.delivery.state === 'sending') return;
      if (dice.chance(0.5)) {
        if (entry.delivery.state === 'failed') ledger.allowOutOfOrder(entry);
        return tab.engine.retry(entry.id);
      }
      ledger.excuse([entry]);
      if (dice.chance(0.5)) return tab.engine.discard(entry.id);
      return perform('sendMessage', { ...entry.payload, content: word }, { replacing: entry.id });
    },
  };
  return steps;
}
