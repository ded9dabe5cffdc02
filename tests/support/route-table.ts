import { AD, CSV, fileForm, JPEG, MP3 } from './marketplace.ts';
import { newNumber } from './sms-folder.ts';
import { zipOf } from './stock-files.ts';
import { PASSWORD } from './test-server.ts';

export const ROLES = ['guest', 'stranger', 'owner', 'moderator', 'admin'];

// The status that each of ROLES gets, in that order.
const anyone = (ok = 200) => [ok, ok, ok, ok, ok];
const members = (ok = 200) => [401, ok, ok, ok, ok];
const staff = (ok = 200) => [401, 403, 403, ok, ok];
const admins = (ok = 200) => [401, 403, 403, 403, ok];
const ownerOnly = (others, ok = 200) => [401, others, ok, others, others];
const OWNER_AND_STAFF = [401, 403, 200, 200, 200];

const on = (thing, body?) => async (things) => ({ id: (await things[thing]()).id, body });
const onThread = async (things) => ({ id: (await things.message()).conversationId, body: {} });
const sending = (body) => async (things) => ({
  body: typeof body === 'function' ? await body(things) : body,
});
const versionOf = async ({ people }, part) =>
  (await people.admin.get(`/admin/site/${part}`)).data.version;
const revising = (part, value, id?) => async (things) => ({
  id,
  body: { version: await versionOf(things, part), value },
});
/** The call ends its caller's session or changes their login, so a new account makes it. */
const once = (body?) => async (things) => ({
  ...(await sending(body)(things)),
  usesUpCaller: true,
});

/**
 * Every route of the API: who gets what, and how to make a sound call to it on new things.
 * The access test runs each row as it stands, and the fuzz test spoils it.
 */
// biome-ignore format: a table reads best with one row a line.
export const ROUTE_TABLE = [
  ['GET /openapi.json', anyone()],
  ['GET /health', anyone()],
  ['GET /site', anyone()],
  ['GET /pages/{id}', anyone(), async () => ({ id: 'terms' })],
  ['GET /admin/site/brand', admins()],
  ['PUT /admin/site/brand', admins(), revising('brand', { name: 'Souk', accent: '#1b6b2f' })],
  ['GET /admin/site/logo', admins()],
  ['POST /admin/site/logo', admins(), sending(() => fileForm(JPEG))],
  ['DELETE /admin/site/logo', admins(), async (things) => ({ query: { version: await versionOf(things, 'logo') } })],
  ['GET /admin/site/announcement', admins()],
  ['PUT /admin/site/announcement', admins(), revising('announcement', { texts: { en: 'Closed' }, endsAt: '2030-01-01T00:00:00Z' })],
  ['GET /admin/site/pages/{id}', admins(), async () => ({ id: 'terms' })],
  ['PUT /admin/site/pages/{id}', admins(), revising('pages/terms', { en: 'Be fair.' }, 'terms')],
  ['POST /admin/site/pages/{id}/preview', admins(), async () => ({ id: 'help', body: { markdown: '### Why?' } })],
  ['GET /admin/site/checklist', admins()],
  ['PUT /admin/site/checklist/{id}', admins(), async () => ({ id: 'logo', body: { accepted: true } })],
  ['GET /metrics', anyone(401)],
  ['GET /market', anyone()],
  ['GET /categories', anyone()],
  ['GET /places', anyone()],
  ['GET /places/{id}/districts', anyone(), async () => ({ id: 'rabat' })],
  ['GET /admin/market/usage', admins()],
  ['POST /admin/categories', admins(201), sending((things) => ({ names: { en: things.letters() }, parentId: 'home', attributes: [{ kind: 'boolean', names: { en: 'Tested' } }] }))],
  ['PATCH /admin/categories/{id}', admins(), on('category', { icon: 'tractor', position: 3, searchWords: ['plough'], retired: false })],
  ['POST /admin/categories/{id}/merge', admins(), on('category', { into: 'other' })],
  ['POST /admin/places', admins(201), sending((things) => ({ names: { en: things.letters() }, latitude: 34, longitude: -6 }))],
  ['PATCH /admin/places/{id}', admins(), on('place', { aliases: [], position: 50 })],
  ['POST /admin/places/{id}/merge', admins(), on('place', { into: 'tata' })],
  ['POST /admin/places/{id}/districts', admins(201), on('place', { names: { en: 'North' } })],
  ['PATCH /admin/districts/{id}', admins(), on('district', { aliases: [] })],
  ['POST /admin/districts/{id}/merge', admins(), on('district', { into: 'rabat-agdal' })],
  ['GET /admin/places/unknown', admins()],
  ['POST /admin/places/adopt', admins(), sending((things) => ({ name: things.letters(), city: 'rabat' }))],
  ['POST /admin/places/file', admins(), sending(() => fileForm('city,district\nRabat,Agdal\n'))],

  ['POST /auth/register', anyone(201), sending((things) => things.registration())],
  ['POST /auth/login', anyone(), sending(({ owner }) => ({ email: owner.email, password: PASSWORD }))],
  ['POST /auth/code', anyone(), sending(() => ({ phone: newNumber() }))],
  ['POST /auth/code/verify', anyone(), sending(async (things) => ({ ...(await things.signInCode()), name: 'Amal' }))],
  ['POST /auth/refresh', anyone(), sending(async (things) => ({ refreshToken: (await things.session()).refreshToken }))],
  ['POST /auth/logout', anyone(), once({})],
  ['POST /auth/forgot-password', anyone(), sending(({ buyer }) => ({ email: buyer.email }))],
  ['POST /auth/reset-password', anyone(), sending(async (things) => ({ token: await things.resetToken(), password: PASSWORD }))],
  ['POST /auth/reset-password/check', anyone(), sending(async (things) => ({ token: await things.resetToken() }))],
  ['POST /auth/confirm-email', anyone(), sending(async (things) => ({ code: await things.confirmationCode() }))],

  ['GET /users/profile', members()],
  ['PATCH /users/profile', members(), once({ name: 'Amal' })],
  ['DELETE /users/profile', members(), once({ password: PASSWORD })],
  ['POST /users/password', members(), once({ currentPassword: PASSWORD, password: 'another password' })],
  ['POST /users/email', members(), once((things) => ({ email: things.registration().email, password: PASSWORD }))],
  ['POST /users/email/confirmation', members()],
  ['POST /users/code', members(), sending(() => ({ phone: newNumber() }))],
  // A sound call needs a code that was sent to its caller: phone-sign-in.test.ts makes those.
  ['POST /users/phone', members(400), once(() => ({ phone: newNumber(), phoneCode: '123456', password: PASSWORD }))],
  ['GET /users/export', members()],
  ['GET /users/sessions', members()],
  ['DELETE /users/sessions', members()],
  ['DELETE /users/sessions/{id}', members(), on('session')],
  ['GET /users/listings', members()],
  ['GET /users/stats', members()],
  ['GET /users/listings/stats', members()],
  ['POST /users/listings/bulk', members(), sending(async (things) => ({ ids: [(await things.ad()).id], change: 'renew' }))],
  ['GET /sync', members()],

  ['GET /listings', anyone()],
  ['GET /search/suggestions', anyone(), async () => ({ query: { q: 'oak' } })],
  ['GET /search/category', anyone(), async () => ({ query: { title: 'Oak table' } })],
  ['GET /search/synonyms', anyone()],
  ['GET /search/price-range', anyone(), async () => ({ query: { q: 'oak' } })],
  ['POST /listings', members(201), sending((things) => ({ ...AD, title: things.letters() }))],
  ['GET /listings/{id}', anyone(), on('ad')],
  ['GET /listings/{id}', [404, 404, 200, 200, 200], on('waitingAd')],
  ['GET /search/price-guide', anyone(), async () => ({ query: { title: 'Oak', category: 'other' } })],
  ['GET /listings/{id}/price-guide', anyone(), on('ad')],
  ['GET /listings/{id}/similar', anyone(), on('ad')],
  ['POST /listings/{id}/view', anyone(), on('ad')],
  ['POST /listings/{id}/phone', members(), on('adWithPhone')],
  ['POST /listings/{id}/phone', members(404), on('ad')],
  ['PATCH /listings/{id}', ownerOnly(403), on('ad', { price: 250 })],
  ['PATCH /listings/{id}', staff(), on('ad', { verified: true })],
  ['DELETE /listings/{id}', OWNER_AND_STAFF, on('ad')],
  ['POST /listings/{id}/status', OWNER_AND_STAFF, on('ad', { status: 'deactivated' })],
  ['POST /listings/{id}/status', ownerOnly(403), on('ad', { status: 'sold' })],
  ['POST /listings/{id}/status', [401, 404, 403, 200, 200], on('waitingAd', { status: 'approved' })],
  ['POST /listings/{id}/renew', ownerOnly(403), on('ad')],
  ['POST /voice', members(201), sending(() => fileForm(MP3))],
  ['GET /voice/{id}', ownerOnly(404), on('voice')],
  ['GET /voice/{id}/export', anyone(), (things) => things.exportedVoice()],
  ['POST /photos', members(201), sending(() => fileForm(JPEG))],

  ['GET /csv/export', members()],
  ['POST /csv/imports', members(), once(() => fileForm(CSV))],
  ['GET /csv/imports/latest', members()],
  ['PATCH /csv/imports/{id}', ownerOnly(404), on('upload', { mapping: ['title', 'price', null] })],
  ['POST /csv/imports/{id}/start', ownerOnly(404), on('upload')],
  ['GET /csv/imports/applied', members()],
  ['POST /csv/imports/{id}/photos', ownerOnly(404), async (things) => on('upload', fileForm(await zipOf({ 'A1.jpg': JPEG })))(things)],
  ['GET /csv/imports/{id}/rows', ownerOnly(404), async (things) => ({ id: (await things.upload()).id, query: { list: 'new' } })],
  ['POST /csv/imports/{id}/undo', ownerOnly(404), on('appliedImport')],
  ['GET /csv/imports/{id}/rejected', ownerOnly(404), on('upload')],
  ['DELETE /csv/imports/{id}', ownerOnly(404), on('upload')],

  ['GET /favourites', members()],
  ['PUT /favourites/{id}', members(), on('ad')],
  ['DELETE /favourites/{id}', members(), on('ad')],
  ['GET /saved-searches', members()],
  ['POST /saved-searches', members(201), sending({ query: 'q=oak' })],
  ['DELETE /saved-searches/{id}', members(), on('savedSearch')],

  ['GET /messages/conversations', members()],
  ['GET /messages/listing/{listingId}', ownerOnly(404), async (things) => {
    const { listingId, conversationId } = await things.message();
    return { id: listingId, query: { conversationId } };
  }],
  ['POST /messages', ownerOnly(404, 201), sending(async (things) => {
    const { listingId, conversationId } = await things.message();
    return { listingId, conversationId, content: 'Yes' };
  })],
  ['POST /messages/conversation/{id}/read', ownerOnly(404), onThread],
  ['POST /messages/conversation/{id}/delivered', ownerOnly(404), onThread],
  ['POST /messages/conversation/{id}/important', ownerOnly(404), onThread],
  ['POST /messages/conversation/{id}/archived', ownerOnly(404), onThread],

  ['GET /notifications', members()],
  ['POST /notifications', [401, 403, 201, 403, 201], sending(({ owner }) => ({ title: 'Hello', userId: owner.id }))],
  ['PATCH /notifications/{id}/read', ownerOnly(404), on('notification')],
  ['DELETE /notifications/{id}', ownerOnly(404), on('notification')],
  ['PATCH /notifications/mark-all-read', members(), sending({})],
  ['DELETE /notifications/clear-all', members(), sending({})],
  ['GET /notifications/push/key', anyone()],
  ['GET /notifications/push/subscription', members()],
  ['POST /notifications/push/subscribe', members(201), once((things) => ({ subscription: things.subscription() }))],
  ['DELETE /notifications/push/unsubscribe', members()],

  ['GET /sellers/{id}', anyone(), async ({ owner }) => ({ id: owner.id })],
  ['GET /sellers/{id}/reviews', anyone(), async ({ owner }) => ({ id: owner.id })],
  ['GET /shops/{id}', anyone(), on('shop')],
  ['POST /shops/{id}/phone', members(), on('shop', { way: 'call' })],
  ['PATCH /users/shop', members(), once((things) => ({ published: true, name: 'Atlas', handle: things.letters(), hours: [{ day: 'Monday', opens: '09:00', closes: '18:00' }], timeZone: 'UTC', replies: ['Yes'] }))],
  ['GET /follows', members()],
  ['PUT /follows/{id}', members(), on('person')],
  ['DELETE /follows/{id}', members(), on('person')],
  ['GET /blocks', members()],
  ['PUT /blocks/{id}', members(), on('person')],
  ['DELETE /blocks/{id}', members(), on('person')],
  ['POST /messages/conversation/{id}/confirm-sale', [401, 404, 403, 404, 404], async (things) => ({ id: (await things.sale()).conversationId })],
  ['POST /reviews', ownerOnly(404, 201), sending(async (things) => ({ conversationId: (await things.sale()).conversationId, rating: 4 }))],
  ['POST /reviews/{id}/reply', ownerOnly(403), on('review', { text: 'Thank you' })],
  ['POST /reports', ownerOnly(404, 201), sending(async (things) => ({ subject: 'message', subjectId: (await things.message()).id, reason: 'spam' }))],
  ['POST /contact', anyone(201), sending((things) => things.letter())],

  ['GET /wallet', members()],
  ['GET /wallet/history', members()],
  ['POST /wallet/redeem', members(), sending(async (things) => ({ code: (await things.batch()).vouchers[0].code }))],
  ['POST /wallet/transfers', members(201), once((things) => things.credit().then(() => ({ amount: 100 })))],
  ['DELETE /wallet/transfers/{id}', ownerOnly(404), on('transfer')],
  ['GET /listings/{id}/promotions', ownerOnly(403), on('ad')],
  ['POST /listings/{id}/promotions', ownerOnly(403, 201), on('promotableAd', { kind: 'featured', price: 50, bought: 0 })],
  ['GET /admin/credit/prices', admins()],
  ['PUT /admin/credit/prices', admins(), sending(async ({ people }) => ({ ...(await people.admin.get('/admin/credit/prices')).data, value: { bump: 5, categories: { home: { featured: 30 } } } }))],
  ['GET /admin/credit/bank-details', admins()],
  ['PUT /admin/credit/bank-details', admins(), sending(async ({ people }) => ({ ...(await people.admin.get('/admin/credit/bank-details')).data, value: 'Demo Bank' }))],
  ['GET /admin/credit/batches', admins()],
  ['POST /admin/credit/batches', admins(201), sending({ amount: 20, count: 2, label: 'Kiosk' })],
  ['POST /admin/credit/batches/{id}/cancel', admins(), on('batch')],
  ['GET /admin/credit/transfers', admins()],
  ['POST /admin/credit/transfers/{id}/confirm', admins(), on('transfer', { amount: 90 })],
  ['POST /admin/credit/transfers/{id}/cancel', admins(), on('transfer', { reason: 'Nothing arrived' })],
  ['GET /admin/credit/ledger', admins()],
  ['POST /admin/credit/ledger', admins(201), sending(({ owner }) => ({ userId: owner.id, kind: 'grant', amount: 5, reason: 'Paid in cash' }))],
  ['POST /admin/credit/ledger/{id}/refund', admins(), on('promotion', { reason: 'Our mistake' })],
  ['GET /admin/credit/totals', admins()],
  ['GET /admin/credit/export', admins()],

  ['GET /admin/queue', staff()],
  ['POST /admin/queue', staff(), sending(async (things) => ({ ids: [(await things.waitingAd()).id], status: 'approved' }))],
  ['GET /admin/taken-down', staff()],
  ['GET /admin/banned-words', staff()],
  ['POST /admin/banned-words', staff(201), sending((things) => ({ word: things.letters() }))],
  ['DELETE /admin/banned-words/{id}', staff(), on('bannedWord')],
  ['GET /admin/reports', staff()],
  ['GET /admin/reports/{id}/thread', staff(), on('report')],
  ['GET /admin/reports/{id}/voice/{voiceId}', staff(), (things) => things.reportedVoice()],
  ['POST /admin/reports/{id}/resolve', staff(), on('report', { outcome: 'dismissed' })],
  ['POST /admin/reports/{id}/reopen', staff(), on('report')],
  ['GET /admin/users/{id}/listings', staff(), on('person')],
  ['GET /admin/users', staff()],
  ['PATCH /admin/users/{id}', staff(), on('person', { suspended: true })],
  ['PATCH /admin/users/{id}', admins(), on('person', { role: 'moderator' })],
  ['PATCH /admin/users/{id}', admins(), async (things) => ({ id: (await things.person({ role: 'moderator' })).id, body: { suspended: true } })],
  ['GET /admin/contact', staff()],
  ['PATCH /admin/contact/{id}', staff(), on('contactMessage', { handled: true })],
  ['GET /admin/audit', staff()],
  ['GET /admin/stats', staff()],
  ['POST /visits', anyone(), sending({ scopes: [{ category: 'home', city: 'rabat' }] })],
  ['GET /admin/figures', admins()],
  ['GET /admin/missed-searches', admins()],
  ['GET /admin/synonyms', admins()],
  ['POST /admin/synonyms', admins(201), sending((things) => ({ words: [things.letters(), things.letters()] }))],
  ['DELETE /admin/synonyms/{id}', admins(), on('synonyms')],
].map(([route, statuses, prepare = async () => ({})]) => ({ route, statuses, prepare }));

export const TABLE_SETTINGS = {
  SMS_URL: 'file:',
  METRICS_TOKEN: 'a token for the tests',
  PUSH_ALLOW_LOOPBACK: 'on',
};

export async function callerFor(things, role, { usesUpCaller }) {
  if (role === 'guest' || !usesUpCaller) return things.people[role];
  return things.person({ role: things.people[role].role });
}

export function callRoute(caller, route, { id, query, body, ...params }, headers?) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => params[name] ?? id);
  return caller.call(method, query ? `${path}?${new URLSearchParams(query)}` : path, body, headers);
}
