import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The mail that a server without SMTP has written to this address, oldest first. */
export async function mailTo(dataDir: string, address: string): Promise<string[]> {
  const folder = join(dataDir, 'mail');
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = names.filter((name) => name.endsWith('.eml')).sort();
  const mails = await Promise.all(files.map((name) => readFile(join(folder, name), 'utf8')));
  return mails.filter((mail) => mail.split(/\r?\n/).includes(`To: ${address}`));
}

/** The links to this page in those mails. */
export async function mailedLinks(dataDir: string, address: string, path: string): Promise<URL[]> {
  const links = (await mailTo(dataDir, address)).flatMap((mail) => /^http\S+/m.exec(mail) ?? []);
  return links.map((link) => new URL(link)).filter(({ pathname }) => pathname === path);
}
