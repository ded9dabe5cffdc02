import { DEFAULT_LOCALE, localeOfTag } from '#domain/locales.ts';
import type { ApiCall } from '#domain/sync/actions.ts';
import { deviceError, isUnreachable } from '#domain/sync/sync-error.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { evictCaches, withRoom } from '#src/db/caches.ts';
import { keptMarket } from '#src/db/market.ts';
import { transact } from '#src/db/transactions.ts';
import type { Surroundings } from './account.ts';
import { patiently, type Send, speaking } from './api/client.ts';
import { Reachability } from './api/reachability.ts';
import { loadMessages } from './feed/history.ts';
import { localWrites } from './local-writes.ts';
import type { Platform } from './platform.ts';
import { refreshMarket } from './refresh-market.ts';
import { remoteReads } from './remote-reads.ts';
import { SignIn } from './session/sign-in.ts';
import { holdsTokens } from './session/tokens.ts';
import type { Host, SyncApi, SyncControls } from './sync-api.ts';
import type { View } from './tabs/tab.ts';
import { loadVoice } from './voices.ts';

/** The server works on a file before it answers. */
const FILE_TIMEOUT_MS = 5 * MINUTE_MS;

export type Engine = SyncApi & SyncControls;

/** One tab's sync engine. It touches the world through its two arguments alone. */
export function createEngine(surroundings: Platform, host: Host): Engine {
  // Being offline is a normal state, and no fault to report.
  const report = (error: unknown) => void (isUnreachable(error) || surroundings.report(error));
  const platform = { ...surroundings, report };
  const { db, clock, storage } = platform;
  let locale = DEFAULT_LOCALE;
  let view: View = { visible: true, thread: undefined };

  const reachability: Reachability = new Reachability(platform, () => {
    signIn.tab?.leader?.reachabilityChanged();
    if (signIn.tab) return;
    announceVisitor();
    if (reachability.online) signIn.finishLogOut().catch(report);
  });
  const clearCaches = async () => {
    await storage.dropCachedPhotos();
    await evictCaches(db);
  };
  const around: Surroundings = {
    platform,
    host,
    reachability,
    locale: () => locale,
    withRoom: (write) => withRoom(clearCaches, write),
  };
  const anonymous = speaking(around.locale, (request) => reachability.exchange(request));
  const signIn = new SignIn(around, anonymous, () => view);
  platform.tabs.listen(({ userId, ...news }) => {
    if (userId === signIn.tab?.account.replica.userId) signIn.tab.hear(news);
  });

  function announceVisitor(): void {
    const channels = { messages: 'disconnected', notifications: 'disconnected' } as const;
    const { online } = reachability;
    const connection = {
      online,
      ...channels,
      quality: 'poor',
      realtimeUnavailable: false,
    } as const;
    host.emit({ kind: 'connection', connection });
  }

  async function currentTab() {
    await signIn.settled;
    return signIn.tab;
  }

  async function signedIn() {
    const tab = await currentTab();
    if (!tab) throw deviceError('session_expired');
    return tab;
  }

  // A page that is loading shows that already.
  const sayWaiting = ({ method }: ApiCall) =>
    method !== 'GET' && host.emit({ kind: 'rate-limited' });
  const call: Send = async (request) =>
    patiently(clock, (await currentTab())?.account.session.send ?? anonymous, sayWaiting)(request);
  const authenticate = async (path: string, body: object) =>
    (await patiently(clock, anonymous, sayWaiting)({ method: 'POST', path, body })).data;
  const writes = async () => localWrites(await signedIn());
  const reads = async () =>
    remoteReads(around, (await currentTab())?.account.replica ?? { db, userId: '' }, call);

  async function show(change: Partial<View>): Promise<void> {
    view = { ...view, ...change };
    (await currentTab())?.show(view);
  }

  async function syncNow(): Promise<void> {
    (await currentTab())?.tell({ kind: 'hurry' });
    await reachability.probe();
  }

  return {
    async setSession(auth) {
      await signIn.follow(auth);
      if (!signIn.tab) announceVisitor();
    },
    async setLocale(tag) {
      const before = locale;
      locale = localeOfTag(tag) ?? DEFAULT_LOCALE;
      if (locale !== before) signIn.tab?.leader?.localeChanged();
    },
    setVisible: (visible) => show({ visible }),
    networkChanged: syncNow,
    syncNow,

    login: async (login, remember) =>
      signIn.begin(await authenticate('/auth/login', { ...login, remember }), remember),
    register: async (account) => signIn.begin(await authenticate('/auth/register', account), true),
    signInByCode: async (answer) =>
      signIn.begin(await authenticate('/auth/code/verify', answer), answer.remember ?? true),
    logout: () => signIn.settled.then(() => signIn.logOut()),

    countUnsent: async () => (await writes()).countUnsent(),
    perform: async (action, id) => (await writes()).perform(action, id),
    retry: async (id) => (await writes()).retry(id),
    replace: async (id, action) => (await writes()).replace(id, action),
    discard: async (id) => (await writes()).discard(id),
    addPhoto: async (file) => (await writes()).addPhoto(file),
    sendVoice: async (...args) => (await writes()).sendVoice(...args),
    loadVoice: async (id) => loadVoice((await signedIn()).account, call, id),
    saveDraft: async (key, value, photos) => (await writes()).saveDraft(key, value, photos),
    deleteDraft: async (key) => (await writes()).deleteDraft(key),

    openThread: (id) => show({ thread: id ?? undefined }),
    loadOlder: async (id, count) =>
      loadMessages((await signedIn()).account.replica, call, id, count),
    typing: async (id) => (await currentTab())?.typing(id),

    keptMarket: () => keptMarket(db),
    refreshMarket: (shownVersion) => refreshMarket(around, anonymous, shownVersion),

    viewListing: async (listing) => (await reads()).viewListing(listing),
    load: async (path) => (await reads()).load(path),
    recall: async (path) => (await reads()).recall(path),
    answerFromDevice: async (path) => (await reads()).answerFromDevice(path),
    keep: async (path, answer) => (await reads()).keep(path, answer),

    async request(request) {
      const answer = await call(request);
      const remember = signIn.tab?.account.session.auth.remember ?? true;
      if (holdsTokens(answer.data)) await signIn.begin(answer.data, remember);
      return answer;
    },
    upload: (path, file) => call({ method: 'POST', path, file, timeoutMs: FILE_TIMEOUT_MS }),
    async download(path) {
      const { data } = await call({ method: 'GET', path, download: true, timeoutMs: MINUTE_MS });
      return data as File;
    },

    async storageUse() {
      const counts = await transact(db, 'r', async () => ({
        messages: await db.message.count(),
        seenListings: await db.seenListings.count(),
        photos: await db.photos.count(),
      }));
      return { ...counts, ...(await storage.estimate()) };
    },
    clearCaches,
  };
}
