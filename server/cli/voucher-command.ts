import { type Command, InvalidArgumentError } from 'commander';
import { MAX_VOUCHERS_PER_BATCH, newBatchSchema } from '#domain/credit/credit.ts';
import { issueBatch } from '#server/modules/shops/credit/vouchers/vouchers.ts';
import { transact } from '#server/platform/feed/write.ts';
import { print } from './print.ts';
import { withContext } from './with-context.ts';

/** Three decimals are refused unless they matter, since '1.000' may mean a thousand. */
function plainNumber(typed: string): number {
  if (/^\d+(\.\d{1,2}|\.\d\d[1-9])?$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Write it as 1000 or 12.5.');
}

async function create({ json, ...given }: { json?: boolean }) {
  const wanted = newBatchSchema.parse(given);
  await withContext(async (context) => {
    const { id, vouchers } = await transact(context, (write) => issueBatch(write, null, wanted));
    const codes = vouchers.map(({ code }) => code);
    await print(`${json ? JSON.stringify(codes) : codes.join('\n')}\n`);
    process.stderr.write(`This is the batch ${id}. Keep its codes: they cannot be shown again.\n`);
  });
}

export function addCommand(program: Command): void {
  program
    .command('voucher')
    .description('Sell credit as codes')
    .command('create')
    .description('Make a batch of vouchers and print their codes. Works while the server runs')
    .requiredOption('--amount <number>', "what each is worth, in the site's currency", plainNumber)
    .option('--count <number>', `how many, up to ${MAX_VOUCHERS_PER_BATCH}`, plainNumber, 1)
    .option('--label <text>', 'a name for the batch, such as the shop that sells it')
    .option('--json', 'print the codes as a JSON list')
    .action(create);
}
