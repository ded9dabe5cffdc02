import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { DESKTOP, readyForOffline, visit } from '../support/browser.ts';
import { test, texts, write } from '../support/chat.ts';
import { isUpright, sidewaysPhoto } from '../support/phone-photo.ts';

const SHOP_FILE = `Titre,Prix,Ville,Type
Studio lumineux,1\u202f250\u202f000 DH,الدار البيضاء,"Appartements, à vendre"
,,,
Citadine économique,PRIX NON SPÉCIFIÉ,Fès,"Voitures d'occasion, à vendre"
`;

async function signUp(page: Page, username: string) {
  await visit(page, '/signup?with=email');
  await page.locator('[name=username]').fill(username);
  await page.locator('[name=email]').fill(`${username}@example.test`);
  await page.locator('[name=password]').fill('a long test password');
  await page.locator('[name=password]').press('Enter');
  await page.waitForURL('/browse');
}

test('an ad is posted in French, found in Arabic, and talked over through an outage and a crash', async ({
  server,
  account,
  openBrowser,
  wire,
}) => {
  const seller = await openBrowser({
    locale: 'fr-FR',
    viewport: DESKTOP,
    reducedMotion: 'no-preference',
  });
  const buyer = await openBrowser({ locale: 'ar-MA', baseURL: wire.url, serviceWorkers: 'allow' });

  await test.step('imported ads show up in browse, with their prices and cities', async () => {
    const file = join(server.dataDir, 'shop.csv');
    await writeFile(file, SHOP_FILE);
    await server.command('import', file, '--owner', (await account('shop')).email);
    await signUp(seller, 'vendeur');
    const card = (title) => seller.getByRole('listitem').filter({ hasText: title });
    await expect(card('Studio lumineux')).toContainText(/1\s250\s000\sDH.*Casablanca/);
    await expect(card('Citadine')).toContainText(/sur demande.*Fès/);
  });

  await test.step('the seller posts an ad with a sideways photo', async () => {
    await seller
      .getByRole('link', { name: /Vendre|Déposer/ })
      .first()
      .click();
    await seller.getByLabel('Ajouter des photos').setInputFiles(await sidewaysPhoto());
    await seller.getByLabel('Titre').fill('Réfrigérateur deux portes');
    await seller.getByLabel('Prix').fill('2 400 dh');
    await seller.getByRole('combobox', { name: 'Ville' }).fill('Tanger');
    await expect(seller.getByLabel('Catégorie')).not.toHaveAttribute('value', '');
    await expect(seller.getByRole('img', { name: 'Photo 1' })).toBeVisible();
    await seller.getByRole('button', { name: 'Publier mon annonce' }).click();
    await expect(seller.getByText('Votre annonce est en ligne.')).toBeVisible();
    await visit(seller, '/messages');
  });

  await test.step('the buyer finds it upright and writes, and the seller answers', async () => {
    await signUp(buyer, 'acheteur');
    await expect(buyer.locator('html')).toHaveAttribute('dir', 'rtl');
    await buyer.locator('search input[name=q]:visible').fill('ثلاجة');
    await buyer.keyboard.press('Enter');
    await expect(buyer.getByText('Studio lumineux')).toBeHidden();
    await buyer.getByRole('link', { name: /Réfrigérateur/ }).click();
    await expect(buyer.getByRole('heading', { level: 1 })).toContainText('Réfrigérateur');
    await expect(async () => {
      expect(await isUpright(buyer.locator('main img[src*="/photos/"]').first())).toBe(true);
    }).toPass({ timeout: 30_000 });
    await buyer.getByRole('link', { name: 'راسل البائع' }).click();
    await write(buyer, 'واش باقية؟');

    await seller.getByRole('link', { name: /acheteur/ }).click();
    await write(seller, 'Oui, toujours');
    await expect(texts(buyer)).toHaveText(['واش باقية؟', 'Oui, toujours']);
  });

  const thread = ['واش باقية؟', 'Oui, toujours', 'نجي غدا'];

  await test.step('offline, the buyer reloads, reads and writes, and the message arrives once', async () => {
    await readyForOffline(buyer);
    // The browser's own switch does not reach every worker, so the link is cut as well.
    wire.setDown(true);
    await buyer.context().setOffline(true);
    await buyer.reload();
    await expect(texts(buyer)).toHaveText(thread.slice(0, 2));
    await write(buyer, 'نجي غدا');
    await expect(texts(buyer)).toHaveText(thread);
    await expect(texts(seller)).toHaveText(thread.slice(0, 2));
    wire.setDown(false);
    await buyer.context().setOffline(false);
    await expect(texts(seller)).toHaveText(thread);
  });

  await test.step('after a crash everything is there, and both reconnect by themselves', async () => {
    await server.restart();
    await write(seller, 'À demain');
    await expect(texts(buyer)).toHaveText([...thread, 'À demain'], { timeout: 90_000 });
    await write(buyer, 'واخا');
    await expect(texts(seller)).toHaveText([...thread, 'À demain', 'واخا']);
    expect(await server.api('GET', '/listings')).toHaveLength(3);
  });
});
