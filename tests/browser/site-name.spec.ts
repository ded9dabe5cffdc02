import { expect } from '@playwright/test';
import { test } from '../support/browser.ts';

test.use({ settings: { SITE_NAME: 'Souk "Atlas"' } });

test('the app is installed under the name of the site', async ({ server }) => {
  const answer = await fetch(`${server.url}/manifest.webmanifest`);
  expect(answer.headers.get('content-type')).toContain('application/manifest+json');
  expect(await answer.json()).toMatchObject({
    name: 'Souk "Atlas"',
    short_name: 'Souk "Atlas"',
    start_url: '/',
  });
});
