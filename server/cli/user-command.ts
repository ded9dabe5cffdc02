import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { type Command, Option } from 'commander';
import { DEFAULT_LOCALE } from '#domain/locales.ts';
import { registrationSchema } from '#domain/users/account-input.ts';
import { ROLES, type Role } from '#domain/users/roles.ts';
import { hashPassword } from '#server/modules/identity/sessions/passwords.ts';
import { createUser } from '#server/modules/identity/users/create-user.ts';
import { transact } from '#server/platform/feed/write.ts';
import { withContext } from './with-context.ts';

interface Options {
  email: string;
  username: string;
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
  const { password, ...account } = registrationSchema.parse(typed);
  const user = {
    ...account,
    role,
    locale: DEFAULT_LOCALE,
    passwordHash: await hashPassword(password),
  };
  await withContext(async (context) => {
    await transact(context, (write) => createUser(write, user));
    process.stdout.write(`Created ${user.username} <${user.email}> with the role ${role}.\n`);
  });
}

export function addCommand(program: Command): void {
  program
    .command('user')
    .description('Manage accounts')
    .command('create')
    .description('Make an account. Works while the server runs')
    .requiredOption('--email <address>', 'the address to log in with')
    .requiredOption('--username <name>', 'the name that others see')
    .option('--password <password>', 'asked for if left out')
    .addOption(
      new Option('--role <role>', 'what the account may do').choices(ROLES).default('user'),
    )
    .action(create);
}
