import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** Takes the texts that a server with SMS_URL=file: has written to this number, oldest first. */
export async function takeTexts(dataDir: string, phone: string): Promise<string[]> {
  const folder = join(dataDir, 'sms');
  const names = existsSync(folder) ? await readdir(folder) : [];
  const texts = [];
  for (const name of names.filter((each) => each.endsWith('.txt')).sort()) {
    const text = await readFile(join(folder, name), 'utf8');
    if (!text.startsWith(`To: ${phone}\n`)) continue;
    texts.push(text);
    await rm(join(folder, name));
  }
  return texts;
}

export async function takeCode(dataDir: string, phone: string): Promise<string | undefined> {
  return /#(\d{6})$/m.exec((await takeTexts(dataDir, phone)).at(-1) ?? '')?.[1];
}

let numbersMade = 0;
export const newNumber = () => `+2126610${String(numbersMade++).padStart(5, '0')}`;
