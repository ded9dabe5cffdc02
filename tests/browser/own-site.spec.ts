import { expect, type Page } from '@playwright/test';
import { DESKTOP, readyForOffline, test, visit } from '../support/browser.ts';
import { chooseCategory } from '../support/sell-form.ts';

test.use({ settings: { COUNTRY: 'TN' } });

const GREEN = 'rgb(27, 107, 47)';
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="#1b6b2f"/></svg>`;

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const english = (page: Page, group: string) =>
  page.getByRole('group', { name: group, exact: true }).getByLabel('English');

async function save(page: Page) {
  await press(page, 'Save');
  await expect(page.getByRole('button', { name: 'Discard changes' })).toBeHidden();
}

test('a green Tunisian site for farm equipment is made in /admin, posted to offline, and searched by its own field', async ({
  openBrowser,
  account,
}) => {
  test.slow();
  const admin = await account('nadia', 'admin');
  const page = await openBrowser({ as: admin, serviceWorkers: 'allow' });
  await visit(page, '/admin');
  await page.getByRole('link', { name: 'Site settings' }).click();

  await openTab(page, 'Brand');
  await page.getByLabel('Site name').fill('Felah');
  await page.getByLabel('Accent colour').fill('#1b6b2f');
  await save(page);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) });
  await expect(page.locator('header img')).toBeVisible();

  await openTab(page, 'Categories');
  await page.getByRole('link', { name: 'Add a category' }).click();
  await english(page, 'Name').fill('Tractors');
  await press(page, 'Add a field');
  await english(page, 'Field name').fill('Drive');
  await page.getByLabel('Choices').fill('Two wheels, Four wheels');
  await press(page, 'Add to the list');
  await save(page);

  await readyForOffline(page);
  await openTab(page, 'Pages');
  await page.getByRole('link', { name: 'Terms' }).first().click();
  await expect(page.getByLabel('Text, in Markdown')).toHaveValue(/What you agree to/);
  await page.getByLabel('Text, in Markdown').fill('## Farm rules\n\n{site} is for farmers.');
  await expect(page.getByRole('heading', { name: 'Farm rules' })).toBeVisible();
  await save(page);
  const keptPages = () =>
    caches
      .match('/pages.json', { ignoreSearch: true, ignoreVary: true })
      .then((kept) => kept?.text());
  await expect.poll(() => page.evaluate(keptPages)).toContain('Farm rules');

  await page.context().setOffline(true);
  await visit(page, '/terms');
  await expect(page.getByText('Felah is for farmers.')).toBeVisible();
  await expect(page).toHaveTitle('Terms of use · Felah');
  await expect(page.getByRole('link', { name: 'Write to us' })).toHaveCSS(
    'background-color',
    GREEN,
  );
  await expect(page.locator('header img')).toHaveJSProperty('naturalWidth', 128);

  await visit(page, '/sell');
  await page.getByLabel('Title').fill('Massey Ferguson 385');
  await chooseCategory(page, 'tractors');
  await page.getByLabel('Price').fill('45000');
  await page.getByLabel('City').fill('Béja');
  await page.getByLabel('Drive').selectOption({ label: 'Four wheels' });
  await press(page, 'Post my ad');
  await expect(page.getByText('Saved on this device')).toBeVisible();
  await page.context().setOffline(false);
  const lookalike = { title: 'Kubota L3301', category: 'tractors', city: 'tunis' };
  await admin.postListing({ ...lookalike, attributes: { drive: 'two-wheels' } });
  await expect.poll(() => admin.api('GET', '/listings'), { timeout: 60_000 }).toHaveLength(2);

  const buyer = await openBrowser({ viewport: DESKTOP });
  await visit(buyer, '/browse?category=tractors');
  await buyer
    .getByRole('group', { name: 'Drive' })
    .getByRole('link', { name: /Four wheels/ })
    .click();
  await expect(buyer.getByRole('article')).toHaveText([/45\s000\sDTMassey Ferguson 385Beja/]);
});

test('a stale form keeps another admin’s change, and asks before it replaces one', async ({
  openBrowser,
  account,
}) => {
  const admin = await account('nadia', 'admin');
  const page = await openBrowser({ as: admin });
  const cars = async () =>
    (await admin.api('GET', '/market')).categories.find(({ id }) => id === 'cars');
  await visit(page, '/admin/site?tab=categories&id=cars');

  await english(page, 'Name').fill('Motors');
  await admin.api('PATCH', '/admin/categories/cars', { names: { en: 'Autos' }, icon: 'truck' });
  await press(page, 'Save');
  await expect(page.getByRole('blockquote')).toHaveText('Autos');
  expect((await cars()).names.en).toBe('Autos');

  await admin.api('PATCH', '/admin/categories/cars', { searchWords: ['karhba'] });
  await press(page, 'Replace with mine');
  await expect(page.getByRole('link', { name: /^Motors/ })).toBeVisible();
  expect(await cars()).toMatchObject({
    names: { en: 'Motors' },
    icon: 'truck',
    searchWords: ['karhba'],
  });
});

test('a typed name leaves the list once a file of places has it, and a fridge has no rent filter', async ({
  openBrowser,
  account,
}) => {
  const admin = await account('nadia', 'admin');
  for (const city of ['Douar Lahna', 'Ksar Jdid'])
    await admin.postListing({ title: 'Frigo Samsung', category: 'appliances', city });
  const page = await openBrowser({ as: admin, viewport: DESKTOP });
  await visit(page, '/admin/site?tab=places');
  const adoptions = page.getByRole('button', { name: 'Add as a city' });
  await expect(adoptions).toHaveCount(2);
  await page.locator('input[type=file]').setInputFiles({
    name: 'places.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('city\nDouar Lahna\n'),
  });
  await expect(adoptions).toHaveCount(1);
  await adoptions.click();
  await expect(page.getByText('Names that sellers typed')).toBeHidden();

  await visit(page, '/browse');
  await expect(page.getByRole('link', { name: /With photo/ })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Sale or rent' })).toBeHidden();
  await admin.postListing({ category: 'apartments', attributes: { deal: 'rent' } });
  await visit(page, '/browse');
  await expect(page.getByRole('group', { name: 'Sale or rent' })).toBeVisible();
});
