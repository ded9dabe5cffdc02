import { execFile, spawn } from 'node:child_process';
import { appendFile, rm } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { categoryPath } from '#domain/market/categories.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { findProgram, freePorts, startProgram } from '../../../scripts/services/program.js';
import { batchesOf } from '../ads/batches.ts';
import { pidInFile } from '../usage.ts';
import { keptFolder, warmed } from './kept.ts';

const run = promisify(execFile);
const END = 'end of the answer';

export type Ask = (statements: string) => Promise<string[]>;

const ownOptions = (folder: string) => [
  '--no-defaults',
  `--datadir=${folder}`,
  `--user=${userInfo().username}`,
];

/** One connection that stays open, through MariaDB's own client. An answer is its lines. */
function connect(address: string[]) {
  const words = [...address, '--batch', '--unbuffered', '--skip-column-names'];
  const client = spawn(findProgram('mariadb'), words, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: client.stdout })[Symbol.asyncIterator]();
  const ask: Ask = async (statements) => {
    client.stdin.write(`${statements}; select '${END}';\n`);
    const answer = [];
    for (let line = await lines.next(); line.value !== END; line = await lines.next()) {
      if (line.done) throw new Error(`MariaDB refused: ${statements}`);
      answer.push(line.value);
    }
    return answer;
  };
  return { ask, close: () => client.stdin.end() };
}

async function inFolder<Result>(folder: string, work: (ask: Ask, pid: number) => Promise<Result>) {
  const [port] = await freePorts(1);
  const address = ['--no-defaults', '-h127.0.0.1', `-P${port}`, '--default-character-set=utf8mb4'];
  const server = await startProgram({
    name: 'mariadbd',
    words: [
      ...ownOptions(folder),
      ...[`--port=${port}`, '--bind-address=127.0.0.1', `--socket=${join(folder, 'socket')}`],
      ...['--skip-grant-tables', '--character-set-server=utf8mb4', '--query-cache-type=0'],
      ...['--innodb-buffer-pool-size=2G', '--innodb-sort-buffer-size=32M'],
      // Through the system's cache, which `warmed` fills.
      '--innodb-flush-method=fsync',
    ],
    folder,
    check: () => run(findProgram('mariadb'), [...address, '-e', 'select 1']),
    stopSignal: 'SIGTERM',
  });
  const { ask, close } = connect(address);
  try {
    await ask('create database if not exists bench; use bench');
    const [pidFile] = await ask('select @@pid_file');
    return await work(ask, pidInFile(pidFile));
  } finally {
    close();
    await server.stop();
  }
}

async function load(ask: Ask, file: string, size: number) {
  let id = 0;
  for await (const { ads } of batchesOf(size)) {
    const lines = ads.map(({ row, entry: { facets } }) => {
      const { title, description, price, category, city, attributes, photos } = row;
      const deal = /attr\.deal=(\w+)/.exec(facets.join())?.[1] ?? '';
      const details = facets.filter((line) => /^attr\.(?!deal=)/.test(line));
      const cells = [
        ++id,
        title,
        description,
        price ?? '\\N',
        categoryPath(MOROCCO, category)[0].id,
      ];
      const more = [category, city, Number(photos !== '[]'), deal, details.join(' ')];
      return `${[...cells, ...more, attributes, photos].join('\t')}\n`;
    });
    await appendFile(file, lines.join(''));
  }
  // One table, which spares MariaDB the joins that Osclass makes. Ids rise with time.
  await ask(`
    create table ads (
      id integer primary key, title varchar(200), description text, price double,
      branch varchar(30), category varchar(30), city varchar(40), has_photo boolean,
      deal varchar(4), details varchar(300), attributes text, photos text
    );
    load data infile '${file}' into table ads character set utf8mb4;
    alter table ads add index (branch), add index (category), add index (city), add index (price);
    alter table ads add fulltext (title, description);
    analyze table ads`);
  await rm(file);
}

export function keptMariaDb(ads: number): Promise<string> {
  return keptFolder(`mariadb-${ads}`, async (folder) => {
    await run(findProgram('mariadb-install-db'), [...ownOptions(folder), '--skip-test-db']);
    await inFolder(folder, (ask) => load(ask, join(folder, 'ads.tsv'), ads));
  });
}

/** A MariaDB of its own on loopback, which holds the same ads as the product's stores. */
export async function withMariaDb<Result>(
  ads: number,
  work: (ask: Ask, pid: number) => Promise<Result>,
) {
  return inFolder(await warmed(await keptMariaDb(ads)), async (ask, pid) => {
    await ask('select sum(length(description)) from ads');
    return work(ask, pid);
  });
}
