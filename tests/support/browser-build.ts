import { execFileSync } from 'node:child_process';

/** The browser tests run the built product, so they never start from a stale build. */
export default function build(): void {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
