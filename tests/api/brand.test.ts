import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '#domain/timing.ts';
import { exportSite, importSite } from '#server/modules/market/site-file/site-file.ts';
import { colourSource, shellDocument } from '#server/site/document.ts';
import { mailTo } from '#tests/support/mail-folder.ts';
import { serverForTests, startTestServer } from '#tests/support/test-server.ts';

const server = serverForTests({ SITE_NAME: 'Souk', CONTACT_EMAIL: 'hello@example.test' });
let admin;
beforeAll(async () => {
  admin = await server.person({ role: 'admin' });
});

const site = async () => (await server.guest.get('/site')).data;
const versionOf = async (part) => (await admin.get(`/admin/site/${part}`)).data.version;
const save = async (part, value) =>
  admin.put(`/admin/site/${part}`, { version: await versionOf(part), value });
const audited = async () => (await admin.get('/admin/audit')).data.map(({ action }) => action);
const served = async (path) => Buffer.from(await (await fetch(server.url + path)).arrayBuffer());

async function upload(content, version?) {
  const form = new FormData();
  form.set('file', new Blob([content]), 'logo');
  return admin.post(`/admin/site/logo?version=${version ?? (await versionOf('logo'))}`, form);
}

async function pixel(icon, x, y) {
  const picture = sharp(await served(`/icons/${icon}`)).extract({
    left: x,
    top: y,
    width: 1,
    height: 1,
  });
  return (await picture.removeAlpha().raw().toBuffer()).toString('hex');
}

test('the settings name the site until an admin does, and again when the name is emptied', async () => {
  expect(await site()).toMatchObject({
    name: 'Souk',
    operator: 'Souk',
    contactEmail: 'hello@example.test',
  });
  await save('brand', { name: 'Felah', contactEmail: 'felah@example.test' });
  expect(await site()).toMatchObject({
    name: 'Felah',
    operator: 'Felah',
    contactEmail: 'felah@example.test',
  });
  await save('brand', { name: '' });
  expect((await site()).name).toBe('Souk');
});

test('a save from a stale screen is refused, and a repeated one is logged once', async () => {
  const [version, entries] = [await versionOf('brand'), (await audited()).length];
  const rename = (name) => admin.put('/admin/site/brand', { version, value: { name } });
  expect((await rename('First')).status).toBe(200);
  expect((await rename('First')).status).toBe(200);
  expect((await rename('Second')).body.code).toBe('site_changed');
  expect((await site()).name).toBe('First');
  expect((await audited()).slice(0, -entries)).toEqual(['brand_changed']);
});

test('a bad colour, address or name is refused by field', async () => {
  const { body } = await save('brand', { accent: 'red;}', contactEmail: 'x', name: 'a\r\nBcc: b' });
  expect(Object.keys(body.fields).sort()).toEqual([
    'value.accent',
    'value.contactEmail',
    'value.name',
  ]);
});

test('icons and mail take the name and the accent', async () => {
  expect(await pixel('maskable-192.png', 1, 1)).toBe('3f3cc8');
  await save('brand', { name: 'Felah', accent: '#1B6B2F' });
  expect(await pixel('maskable-192.png', 1, 1)).toBe('1b6b2f');

  await server.guest.post('/auth/forgot-password', { email: admin.email });
  await server.runJobs();
  const mail = (await mailTo(server.context().settings.DATA_DIR, admin.email))
    .join()
    .replaceAll('=\r\n', '');
  expect(mail).toContain('From: Felah <');
  expect(mail).toContain('background:#1b6b2f');
  expect(mail).not.toContain('Souk');
});

test('the shell carries the name as text, and colours that its policy admits', async () => {
  await save('brand', { name: '</title><script>$&', accent: '#1b6b2f' });
  const template = '<html><title>Joutia</title><div id="root"></div>';
  const html = shellDocument({ template }, { site: await site() });
  expect(html).toContain('<title>&lt;/title>&lt;script>$&amp;</title>');
  expect(html).not.toContain('<script>');
  const [, rule] = /<style[^>]*>(.*?)<\/style>/.exec(html);
  expect(rule).toContain('--site-accent-light:#1b6b2f');
  expect(colourSource(await site())).toBe(
    `'sha256-${createHash('sha256').update(rule).digest('base64')}'`,
  );
});

test('a logo becomes every icon, and only its pixels are kept', async () => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><script>alert(1)</script>
    <rect width="20" height="10" fill="#cc0000"/></svg>`;
  const before = await site();
  expect((await upload(drawing)).status).toBe(200);
  expect((await site()).version).not.toBe(before.version);
  for (const icon of ['icon-192.png', 'maskable-192.png', 'apple-touch-icon.png', 'logo.png']) {
    expect(await pixel(icon, 96, 96), icon).toBe('cc0000');
  }
  expect(String(await served('/icons/icon.svg'))).not.toContain('script');

  expect((await upload('not a picture')).body.code).toBe('bad_logo');
  expect((await upload('')).body.code).toBe('bad_logo');
  expect((await upload(drawing.replace('cc', 'dd'), '')).status).toBe(409);
  await admin.delete(`/admin/site/logo?version=${await versionOf('logo')}`);
  expect((await site()).hasLogo).toBe(false);
});

const page = async (id, language = 'en') =>
  (await server.guest.get(`/pages/${id}`, { 'accept-language': language })).data;

test('the standard pages name the site, and no country or currency', async () => {
  await save('brand', { name: 'A*B* <i>' });
  expect((await page('terms')).html).toContain('when you use A*B* &lt;i&gt;.');
  expect((await page('terms')).summary).toBe('What you agree to when you use A*B* <i>.');
  expect((await page('about', 'ar')).dir).toBe('rtl');
  expect((await page('help')).html).toContain('<details><summary>How do I pay?</summary>');
  expect(String(await served('/pages.json'))).not.toMatch(/Moroc|Maroc|dirham|مغرب|درهم|\{site/i);
});

test('a page is replaced in the languages that were written', async () => {
  await save('pages/terms', { fr: '# Règles\n\nSoyez **justes**.' });
  expect((await page('terms', 'fr')).html).toBe(
    '<h2>Règles</h2>\n<p>Soyez <strong>justes</strong>.</p>\n',
  );
  expect((await page('terms', 'en')).html).toContain('What is not allowed');
  expect(JSON.parse(String(await served('/pages.json'))).terms.fr.summary).toBe('Soyez justes.');
  expect(await audited()).toContain('terms_changed');
});

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[a](javascript:alert(1))',
  '[a](JaVa&#x53;cript:alert(1))',
  '<vbscript:run>',
  '[a](data:text/html,x)',
  '![a](data:image/png;base64,AAAA)',
  '### <svg onload=alert(1)>',
  '|a|\n|-:|\n|b|',
])('%j makes no script, picture or style', async (markdown) => {
  const { data } = await admin.post('/admin/site/pages/help/preview', { markdown });
  expect(data.html).not.toBe('');
  expect(data.html).not.toMatch(/<(script|img|svg)|<\w+ /);
});

test('a site file carries the brand, logo, pages and announcement to another site, whole or not at all', async () => {
  await upload(
    await sharp({ create: { width: 900, height: 300, channels: 3, background: '#00aa00' } })
      .jpeg()
      .toBuffer(),
  );
  await save('announcement', { texts: { en: 'Open' }, endsAt: '2099-01-01T00:00:00Z' });
  const file = JSON.parse(JSON.stringify(await exportSite(server.context())));
  const other = await startTestServer();
  onTestFinished(() => other.stop());

  const spoilt = importSite(other.context(), { ...file, logo: 'data:image/png;base64,AAAA' });
  await expect(spoilt).rejects.toThrow('logo: This logo cannot be read');
  await expect(importSite(other.context(), { brand: { accent: 'green' } })).rejects.toThrow(
    'brand.accent',
  );
  expect((await other.guest.get('/site')).data.name).toBe('Joutia');

  await importSite(other.context(), file, 'site.json');
  expect(await exportSite(other.context())).toEqual(file);
  expect((await other.guest.get('/site')).data).toMatchObject({
    name: (await site()).name,
    contactEmail: 'hello@example.test',
    hasLogo: true,
    announcement: { texts: { en: 'Open' } },
  });
  expect((await other.guest.get('/pages/terms', { 'accept-language': 'fr' })).data.summary).toBe(
    'Soyez justes.',
  );
});

test('the checklist follows the site, and a step can be accepted as it stands', async () => {
  await admin.put('/admin/site/checklist/address', { accepted: true });
  await admin.post('/admin/categories', { names: { en: 'Tractors' } });
  const { data } = await admin.get('/admin/site/checklist');
  const states = Object.fromEntries(data.map(({ id, state }) => [id, state]));
  expect(states).toMatchObject({
    terms: 'done',
    categories: 'done',
    places: 'open',
    privacy: 'open',
    address: 'accepted',
    mail: 'open',
  });
});

test('an announcement shows until it ends', async () => {
  const endsAt = new Date(Date.now() + DAY_MS).toISOString();
  expect((await save('announcement', { texts: {}, endsAt })).status).toBe(400);
  await save('announcement', { texts: { fr: 'Foire samedi' }, endsAt });
  expect((await site()).announcement).toMatchObject({ texts: { fr: 'Foire samedi' }, endsAt });
  server.skip(DAY_MS);
  expect((await site()).announcement).toBeNull();
});
