import { once } from 'node:events';
import { createServer } from 'node:http';
import { brotliCompressSync } from 'node:zlib';

const SCRIPTS = /<script\b.*?<\/script>|<link[^>]*modulepreload[^>]*>/gs;

async function copyOf(address: string, language: string) {
  const response = await fetch(address, { headers: { 'accept-language': language } });
  const type = response.headers.get('content-type') ?? '';
  const bytes = Buffer.from(await response.arrayBuffer());
  const body = type.includes('html') ? String(bytes).replace(SCRIPTS, '') : bytes;
  return /^text|svg/.test(type)
    ? {
        headers: { 'content-type': type, 'content-encoding': 'br' },
        body: brotliCompressSync(body),
      }
    : { headers: { 'content-type': type }, body };
}

/** Serves a site's pages without scripts. After its first request, each file comes from memory. */
export async function serveStaticCopy(origin: string) {
  const files = new Map();
  const server = createServer(async ({ url, headers }, response) => {
    if (!files.has(url))
      files.set(url, await copyOf(origin + url, headers['accept-language'] ?? ''));
    response.writeHead(200, files.get(url).headers).end(files.get(url).body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
