import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { freePorts, scratchFolder, startProgram } from './program.js';

const PARTS = ['s3', 'master', 'volume', 'filer'];

/** SeaweedFS on loopback, with one bucket and one key. */
export async function startS3() {
  const folder = await scratchFolder('s3');
  const ports = await freePorts(PARTS.length * 2);
  const [accessKey, secretKey] = ['joutia', randomUUID()];
  const identity = { name: 'joutia', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));

  const words = [
    ...['server', '-s3', '-s3.config=s3.json', `-dir=${folder}`, '-s3.port.iceberg=0'],
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=64', '-volume.max=100'],
    ...PARTS.flatMap((part, index) => [
      `-${part}.port=${ports[index * 2]}`,
      `-${part}.port.grpc=${ports[index * 2 + 1]}`,
    ]),
  ];
  const url = `http://127.0.0.1:${ports[0]}/joutia`;
  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: 's3',
    retries: 0,
  });
  async function check() {
    await client.fetch(url, { method: 'PUT' });
    const stored = await client.fetch(`${url}/ready`, { method: 'PUT', body: 'ready' });
    if (!stored.ok) throw new Error(`S3 answered ${stored.status}`);
    await client.fetch(`${url}/ready`, { method: 'DELETE' });
  }
  const service = await startProgram({ name: 'weed', words, folder, check });
  return {
    ...service,
    settings: { S3_URL: url, S3_ACCESS_KEY: accessKey, S3_SECRET_KEY: secretKey },
  };
}
