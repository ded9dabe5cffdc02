import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { type Command, Option } from 'commander';
import { DEFAULT_LOCALE } from '#domain/locales.ts';
import { registrationSchema } from '#domain/users/account-input.ts';
import { ROLES, type Role } from '#domain/users/roles.ts';
import { accountToRegister } from '#server/modules/identity/sessions/register.ts';
import { createUser } from '#server/modules/identity/users/create-user.ts';
import { transact } from '#server/platform/feed/write.ts';
import { withContext } from './with-context.ts';

interface Options {
  email?: string;
  phone?: string;
  username?: string;
  name?: string;
  password?: string;
  role: Role;
}

async function askPassword(): Promise<string> {
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({
    input: process.stdin,
    output: unseen,
    terminal: process.stdin.isTTY,
  });
  process.stderr.write('Password: ');
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  process.stderr.write('\n');
  return value;
}

async function create({ role, ...given }: Options) {
  const typed = { ...given, password: given.password ?? (await askPassword()) };
  const registration = registrationSchema.parse(typed);
  await withContext(async (context) => {
    const account = await accountToRegister(context, registration, 'command line');
    const user = await transact(context, (write) =>
      createUser(write, { ...account, role, locale: DEFAULT_LOCALE }),
    );
    const login = user.email || user.login_phone;
    process.stdout.write(`Created ${user.username} <${login}> with the role ${role}.\n`);
  });
}

export function addCommand(program: Command): void {
  program
    .command('user')
    .description('Manage accounts')
    .command('create')
    .description('Make an account. Works while the server runs')
    .option('--email <address>', 'the address to log in with')
    .option('--phone <number>', 'the number to log in with, in place of --email')
    .option('--username <name>', 'the name that others see')
    .option('--name <name>', 'a real name, in place of --username')
    .option('--password <password>', 'asked for if left out')
    .addOption(
      new Option('--role <role>', 'what the account may do').choices(ROLES).default('user'),
    )
    .action(create);
}
