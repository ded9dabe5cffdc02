import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { fileForm, MP3 } from '#tests/support/marketplace.ts';
import { sidewaysPhoto } from '#tests/support/phone-photo.ts';
import { startPushReceiver } from '#tests/support/push-receiver.ts';
import { startS3 } from '../../scripts/services/s3.js';
import { startSmtp } from '../../scripts/services/smtp.js';
import { sellerAndBuyer, startNodes } from './cluster.ts';

async function upload(client) {
  const form = new FormData();
  form.set('file', new Blob([(await sidewaysPhoto()).buffer]), 'photo.jpg');
  return client.post('/photos', form);
}

async function expectChatAndBrowsing(node, buyer, ad) {
  expect(
    (await buyer.on(node).post('/messages', { listingId: ad.id, content: 'Salam' })).status,
  ).toBe(201);
  expect((await buyer.on(node).get('/listings?q=shelf')).data).toMatchObject([{ id: ad.id }]);
}

test('photos and recordings in S3 are shared by the nodes, backed up, and wait out an outage', async () => {
  const s3 = await startS3();
  onTestFinished(s3.remove);
  const [a, b] = await startNodes(2, s3.settings);
  const { seller, buyer, ad } = await sellerAndBuyer(a);
  const photo = (await upload(seller.on(a))).data;
  expect((await fetch(b.url + photo.url)).headers.get('content-type')).toBe('image/webp');
  const voice = (await seller.on(a).post('/voice', fileForm(MP3))).data;
  const start = await seller.on(b).get(`/voice/${voice.id}`, { range: 'bytes=0-1' });
  expect([start.status, start.headers.get('content-range')]).toEqual([
    206,
    `bytes 0-1/${MP3.length}`,
  ]);
  expect(await a.command('doctor')).toContain('S3 takes, gives and deletes files');

  const onDisk = await ServerProcess.create();
  onTestFinished(() => onDisk.dispose());
  await a.command('backup', join(a.dataDir, 'backup.gz'));
  await onDisk.command('restore', join(a.dataDir, 'backup.gz'));
  await onDisk.start();
  expect((await fetch(onDisk.url + photo.url)).status).toBe(200);
  expect((await seller.on(onDisk).get(`/voice/${voice.id}`)).status).toBe(200);

  s3.freeze();
  const hanging = upload(seller.on(a));
  await expectChatAndBrowsing(a, buyer, ad);
  expect((await hanging).status).toBe(503);
  s3.thaw();
  await expect.poll(async () => (await upload(seller.on(a))).status).toBeLessThan(300);

  await s3.stop();
  expect((await upload(seller.on(a))).body.code).toBe('unavailable');
  await expectChatAndBrowsing(a, buyer, ad);
});

test('mail waits while SMTP is down or hangs, and then leaves once', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.remove);
  await smtp.stop();
  const [a, b] = await startNodes(2, smtp.settings);
  const { seller, buyer, ad } = await sellerAndBuyer(a);
  await expectChatAndBrowsing(b, buyer, ad);
  await expect.poll(() => a.output + b.output).toContain('A job failed');

  const recipients = async () => (await smtp.received()).map(({ To }) => To[0].Address).sort();
  await smtp.start();
  await expect.poll(recipients).toEqual([seller.email, buyer.email].sort());

  smtp.freeze();
  expect((await buyer.on(a).post('/auth/forgot-password', { email: buyer.email })).status).toBe(
    200,
  );
  await expectChatAndBrowsing(a, buyer, ad);
  smtp.thaw();
  await expect.poll(recipients).toEqual([seller.email, buyer.email, buyer.email].sort());
});

test('another node takes over a push whose node died while the push service hung', async () => {
  const receiver = await startPushReceiver();
  onTestFinished(receiver.close);
  const [a, b] = await startNodes(2, { PUSH_ALLOW_LOOPBACK: 'on' });
  await b.kill();
  const { seller, buyer, ad } = await sellerAndBuyer(a);
  await seller.on(a).delete('/notifications/clear-all');
  await seller.on(a).post('/notifications/push/subscribe', { subscription: receiver.subscription });

  receiver.replies.push('silence');
  await expectChatAndBrowsing(a, buyer, ad);
  await expect.poll(() => receiver.received).toHaveLength(1);
  await a.kill('SIGKILL');
  await b.start();
  await expect.poll(() => receiver.received).toHaveLength(2);
  expect(JSON.stringify(receiver.received[1].payload)).toContain('Salam');
});
