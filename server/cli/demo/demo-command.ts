import type { Command } from 'commander';
import { openApp } from '#server/app.ts';
import { readSettings, type Settings } from '#server/platform/settings.ts';
import { FOLDER_URL } from '#server/platform/sms/sms-url.ts';
import { serve } from '../serve-command.ts';
import { demoAccount, emailOf, LOGINS, passwordOf } from './demo-accounts.ts';

/** A folder beside the real one, and none of the real site's database, bucket, mail or SMS. */
function demoSettings(): Settings {
  const settings = readSettings({ LOG_LEVEL: 'warn', ...process.env });
  return {
    ...settings,
    DATA_DIR: `${settings.DATA_DIR}-demo`,
    DATABASE_URL: undefined,
    S3_URL: undefined,
    SMTP_URL: undefined,
    SMS_URL: settings.SMS_URL && FOLDER_URL,
    // The demo's ads are written for the default market.
    COUNTRY: undefined,
    CURRENCY: undefined,
  };
}

async function run() {
  // Only this command needs the ads and the drawings.
  const { isSeeded, seedDemo } = await import('./seed-demo.ts');
  const context = await openApp(demoSettings());
  if (!(await isSeeded(context))) {
    process.stderr.write('Drawing the demo ads. This happens once.\n');
    await seedDemo(context);
  }
  process.stdout.write(`The demo is kept in ${context.settings.DATA_DIR}. Log in as:\n`);
  for (const name of LOGINS) {
    await demoAccount(context, name);
    process.stdout.write(
      `  ${name.padEnd(8)}${emailOf(name).padEnd(22)}password: ${await passwordOf(context, name)}\n`,
    );
  }
  await serve(context);
}

export function addCommand(program: Command): void {
  program
    .command('demo')
    .description(
      'Serve the app with demo ads and accounts, from a separate folder: DATA_DIR with -demo added',
    )
    .action(run);
}
