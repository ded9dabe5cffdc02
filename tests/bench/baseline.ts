import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { options } from './options.ts';
import { keptFolder } from './stores/kept.ts';
import type { Database } from './stores/stores.ts';

function baselineCommit(): string {
  try {
    const words = ['rev-parse', '--verify', '--quiet', `${options.baseline}^{commit}`];
    return execFileSync('git', words, { encoding: 'utf8' }).trim();
  } catch {
    throw new Error(`This clone has no commit "${options.baseline}". Name one with --baseline.`);
  }
}

function keptCheckout(): Promise<string> {
  const commit = baselineCommit();
  return keptFolder(`baseline-${commit}`, async (folder) => {
    const input = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
    execFileSync('tar', ['-x', '-C', folder], { input });
  });
}

/**
 * The baseline's command, and a store that both builds can open. An old build refuses a newer
 * store, so the baseline's own benchmark fills it, after installing and building what it needs.
 */
export async function keptBaseline(database: Database, ads: number) {
  const checkout = await keptCheckout();
  const temp = join(checkout, 'temp');
  await mkdir(temp, { recursive: true });
  const findStore = async () =>
    (await readdir(temp))
      .map((cache) => join(temp, cache, `${database}-${ads}`))
      .find((store) => existsSync(`${store}.finished`));

  if (!(await findStore())) {
    const words = ['paging', '--prepare', '--database', database, '--ads', String(ads)];
    execFileSync(process.execPath, ['scripts/bench.js', ...words], {
      cwd: checkout,
      env: { ...process.env, TMPDIR: temp },
      stdio: 'inherit',
    });
  }
  return { program: join(checkout, 'bin/joutia.js'), store: await findStore() };
}
