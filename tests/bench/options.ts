import { parseArgs } from 'node:util';
import { ADS_PER_BATCH } from './ads/batches.ts';
import { DATABASES, type Database } from './stores/stores.ts';

const PARTS = {
  'first-visit': 'paint, layout shift and bytes, against the same page as static files',
  'later-visits': 'the inbox and an ad on a fast network, a slow one and none',
  device: 'taps on a device that holds a long history',
  search: 'against itself at a tenth of the ads',
  mariadb: 'the same searches against MariaDB FULLTEXT',
  meilisearch: 'the same searches against Meilisearch, on the smallest store',
  'price-guide': 'the price guide and similar ads against a search',
  paging: 'page 200 against page 1',
  chat: 'against the baseline commit, on the smallest store',
  busy: 'chat and search during uploads and an import, against each alone',
  reconnect: 'every device at once',
  memory: 'idle, and with every socket connected',
  stalls: 'how long a large shop holds up other people, on the smallest store',
  import: 'a new file and an unchanged one, against the baseline commit and a tenth of the rows',
};
export type Part = keyof typeof PARTS;

const BASELINE = 'ec69c88';

const USAGE = `npm run bench -- [parts] [options]

Parts (all by default):
${Object.entries(PARTS)
  .map(([name, about]) => `  ${name.padEnd(14)}${about}`)
  .join('\n')}

Options:
  --ads N,N       sizes of the stores, in multiples of ${ADS_PER_BATCH} (100000,1000000)
  --database X,X  sqlite, postgres or both (both)
  --baseline X    the commit that chat and import are compared with (${BASELINE})
  --shop N        the ads of the large shop, in multiples of ${ADS_PER_BATCH} (20000)
  --sockets N     connected devices, at most a tenth of the ads (5000)
  --seconds N     the length of each run of steady chat (10)
  --rounds N      repeats of each search, page load and run of chat (3)
  --rows N        the larger CSV file (100000)
  --prepare       only make the stores, which later runs reuse
  --profile       print where the server's threads spent their time, which slows it`;

function leave(problem?: string): never {
  console.log(problem ? `${problem}\n\n${USAGE}` : USAGE);
  process.exit(problem ? 2 : 0);
}

function parse() {
  const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
  const flag = { type: 'boolean', default: false } as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        ...{ ads: text('100000,1000000'), database: text(DATABASES.join()), rows: text('100000') },
        ...{ sockets: text('5000'), seconds: text('10'), rounds: text('3') },
        ...{ baseline: text(BASELINE), shop: text('20000') },
        ...{ prepare: flag, profile: flag, help: flag },
      },
    });
  } catch (error) {
    return leave(error.message);
  }
}

function count(name: string, text: string, step = 1): number {
  const value = Number(text);
  return value > 0 && value % step === 0 ? value : leave(`--${name} takes multiples of ${step}.`);
}

function among<Name extends string>(known: readonly string[], names: string[]): Name[] {
  const unknown = names.find((name) => !known.includes(name));
  return unknown === undefined ? (names as Name[]) : leave(`"${unknown}" is not known.`);
}

const { values, positionals } = parse();
if (values.help) leave();

export const options = {
  parts: among<Part>(Object.keys(PARTS), positionals.length > 0 ? positionals : Object.keys(PARTS)),
  databases: among<Database>(DATABASES, values.database.split(',')),
  sizes: values.ads.split(',').map((size) => count('ads', size, ADS_PER_BATCH)),
  baseline: values.baseline,
  shop: count('shop', values.shop, ADS_PER_BATCH),
  sockets: count('sockets', values.sockets, 2),
  seconds: count('seconds', values.seconds),
  rounds: count('rounds', values.rounds),
  rows: count('rows', values.rows, 10),
  prepare: values.prepare,
  profile: values.profile,
};

export const wants = (...parts: Part[]) => parts.some((part) => options.parts.includes(part));
