// Runs before anything is installed, so it imports no package.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkNode } from '../bin/check-node.js';
import { ensureSqlite } from '../bin/ensure-sqlite.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BUILD_STAMP = join(ROOT, 'dist/.sources');
const SOURCE_FOLDERS = ['domain', 'public', 'scripts', 'server', 'src', 'sw', 'workers'];
const SOURCE_FILES = ['index.html', 'package-lock.json', 'vite.config.ts'];

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** Runs a program in the project's folder, and gives whether it succeeded. */
export function run(program, ...words) {
  const shell = process.platform === 'win32' && program === 'npm';
  return spawnSync(program, words, { cwd: ROOT, stdio: 'inherit', shell }).status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  return wanted.every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const version = existsSync(join(ROOT, manifest)) && readJson(manifest).version;
    return version === packages[`node_modules/${name}`].version;
  });
}

export function ensureInstalled() {
  checkNode();
  if (!isInstalled()) {
    console.error('Installing packages…');
    if (!run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund')) {
      fail('The packages could not be installed. npm says why above.');
    }
  }
  ensureSqlite();
}

function sourcesFingerprint() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...SOURCE_FILES, ...inFolders.sort()]) {
    if (statSync(join(ROOT, path)).isFile())
      hash.update(path).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

export function ensureBuilt() {
  ensureInstalled();
  const fingerprint = sourcesFingerprint();
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === fingerprint) return;
  console.error('Building…');
  if (!run(process.execPath, 'scripts/build.js')) fail('The build failed, for the reason above.');
  writeFileSync(BUILD_STAMP, fingerprint);
}
