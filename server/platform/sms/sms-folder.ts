import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '#domain/ids.ts';
import type { SmsGateway } from './gateway.ts';

/** Writes each text to a file and sends nothing, for trying a site out. */
export function smsFolder(folder: string): SmsGateway {
  return {
    async send({ to, text }) {
      const name = join(folder, `${new Date().toISOString().replaceAll(':', '')}-${newId()}`);
      await mkdir(folder, { recursive: true });
      await writeFile(`${name}.part`, `To: ${to}\n\n${text}\n`, { mode: 0o600 });
      await rename(`${name}.part`, `${name}.txt`);
    },
    check: async () => `written to ${folder}`,
  };
}
