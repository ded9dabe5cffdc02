import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { DAY_MS } from '#domain/timing.ts';
import { backUp } from '#server/cli/backup/back-up.ts';
import { voiceKey } from '#server/modules/media/voice/voice-rows.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { fileForm, JPEG, MP3 } from '#tests/support/marketplace.ts';
import { restoreInto } from '#tests/support/restore-into.ts';
import { PASSWORD, serverForTests, startTestServer } from '#tests/support/test-server.ts';
import { mp3Of, tones, wavOf } from '#tests/support/voice.ts';

const server = serverForTests();

const upload = (person, bytes = MP3, query = '') => person.post(`/voice${query}`, fileForm(bytes));
const storedFile = (id) => fileStoreOf(server.context().settings).get(voiceKey(id));

async function hear({ accessToken }, url, headers = {}, origin = server.url) {
  const authorization = `Bearer ${accessToken}`;
  const response = await fetch(origin + url, { headers: { authorization, ...headers } });
  return Object.assign(response, { sound: Buffer.from(await response.arrayBuffer()) });
}

/** A buyer has sent a seller a recording. */
async function spoken() {
  const [seller, buyer] = [await server.person(), await server.person()];
  const { id: listingId } = await seller.postAd();
  const send = (person, voiceId) =>
    person.post('/messages', { listingId, content: 'Voice', detail: { kind: 'voice', voiceId } });
  const voice = (await upload(buyer)).data;
  return { seller, buyer, voice, send, message: (await send(buyer, voice.id)).data };
}

describe('uploading', () => {
  // One frame of this format is 144 bytes and 36 ms.
  const lasting = (seconds) =>
    Buffer.concat(Array(Math.ceil(seconds / 0.036)).fill(MP3.subarray(0, 144)));

  test('the server measures the length, and takes two minutes', async () => {
    const person = await server.person();
    expect((await upload(person, mp3Of(3))).data.seconds).toBeCloseTo(3.1, 0);
    expect((await upload(person, lasting(120.1))).data.seconds).toBe(120);
  });

  test.each([
    ['a photo', JPEG, 400, 'not_mp3'],
    ['a WAV', wavOf(tones([440], 1, 8000), 8000), 400, 'not_mp3'],
    ['a page', '<script>alert(1)</script>', 400, 'not_mp3'],
    ['an empty file', '', 400, 'not_mp3'],
    ['a tag with no sound', Buffer.from('ID3\x03\0\0\0\0\0\0'), 400, 'not_mp3'],
    ['a longer recording', lasting(122), 400, 'voice_too_long'],
    ['a file over 1 MB', lasting(270), 413, 'file_too_large'],
  ])('%s is refused', async (_, bytes, status, code) => {
    expect(await upload(await server.person(), bytes)).toMatchObject({ status, body: { code } });
  });

  test('an id that is sent again gets the first recording, and is refused to anyone else', async () => {
    const [person, query] = [await server.person(), `?id=${newId()}`];
    const { data } = await upload(person, MP3, query);
    expect((await upload(person, mp3Of(2), query)).data).toEqual(data);
    expect((await upload(await server.person(), MP3, query)).body.code).toBe('id_taken');
    expect((await hear(person, data.url)).sound).toEqual(MP3);
  });
});

test('a recording is served whole, or by the range that is asked for', async () => {
  const { seller, message } = await spoken();
  const size = MP3.length;
  for (const [range, status, contentRange, sound] of [
    [undefined, 200, null, MP3],
    ['bytes=0-1', 206, `bytes 0-1/${size}`, MP3.subarray(0, 2)],
    ['bytes=100-', 206, `bytes 100-${size - 1}/${size}`, MP3.subarray(100)],
    ['bytes=-10', 206, `bytes ${size - 10}-${size - 1}/${size}`, MP3.subarray(-10)],
    ['nonsense', 200, null, MP3],
    [`bytes=${size}-`, 416, `bytes */${size}`, expect.anything()],
  ]) {
    const heard = await hear(seller, message.detail.url, range && { range });
    expect([heard.status, heard.headers.get('content-range'), heard.sound]).toEqual([
      status,
      contentRange,
      sound,
    ]);
  }
});

test('nobody can send the recording of another, nor send one across a block', async () => {
  const { seller, buyer, voice, send } = await spoken();
  expect((await send(seller, voice.id)).body.code).toBe('unknown_voice');
  await seller.put(`/blocks/${buyer.id}`);
  const second = (await upload(buyer)).data;
  expect((await send(buyer, second.id)).status).toBe(403);
  expect((await hear(seller, second.url)).status).toBe(404);
});

test('staff hear only the recordings of a reported thread, while its report is open', async () => {
  const [{ seller, voice, message }, other] = [await spoken(), await spoken()];
  const moderator = await server.person({ role: 'moderator' });
  const report = await seller.post('/reports', {
    subject: 'message',
    subjectId: message.id,
    reason: 'scam',
  });
  const path = `/admin/reports/${report.data.id}`;
  expect((await hear(moderator, `/api${path}/voice/${voice.id}`)).sound).toEqual(MP3);
  expect((await moderator.get(`${path}/voice/${other.voice.id}`)).status).toBe(404);
  await moderator.post(`${path}/resolve`, { outcome: 'dismissed' });
  expect((await moderator.get(`${path}/voice/${voice.id}`)).body.code).toBe('report_closed');
});

test("a user's export links to their recordings, and deleting the account removes them", async () => {
  const { seller, buyer, voice } = await spoken();
  const { pathname, search } = new URL((await buyer.get('/users/export')).data.voices[0]);
  expect((await hear({}, pathname + search)).sound).toEqual(MP3);
  expect((await hear(seller, `${pathname}?key=guess`)).status).toBe(404);
  await buyer.delete('/users/profile', { password: PASSWORD });
  await server.runJobs();
  expect((await hear(seller, voice.url)).status).toBe(404);
  expect(await storedFile(voice.id)).toBeUndefined();
});

test('a recording is heard after a backup is restored', async () => {
  const { seller, voice } = await spoken();
  const folder = await mkdtemp(join(tmpdir(), 'joutia-voice-'));
  const [backup, settings] = [
    join(folder, 'backup'),
    { DATA_DIR: join(folder, 'data'), DATABASE_URL: undefined },
  ];
  await backUp(server.context(), backup, () => {});
  await restoreInto(settings, backup);
  const restored = await startTestServer(settings);
  onTestFinished(() => restored.stop().then(() => rm(folder, { recursive: true })));
  expect((await hear(await restored.signIn(seller.id), voice.url, {}, restored.url)).sound).toEqual(
    MP3,
  );
});

test('a recording that is never sent is removed after two weeks', async () => {
  const { buyer, voice } = await spoken();
  const unsent = (await upload(buyer)).data;
  server.skip(15 * DAY_MS);
  await server.runJobs();
  expect([await storedFile(unsent.id), await storedFile(voice.id)]).toEqual([undefined, MP3]);
});
