import type { Command } from 'commander';
import { openApp } from '#server/app.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { describeFailure } from '../describe-failure.ts';
import { checkSms } from './check-sms.ts';
import {
  checkDatabase,
  checkMail,
  checkPush,
  checkSettings,
  checkStorage,
  type Finding,
} from './checks.ts';

async function report(name: string, check: () => Promise<Finding>) {
  const print = (mark: string, text: string) =>
    process.stdout.write(`${mark.padEnd(5)} ${name}: ${text}\n`);
  try {
    const { summary, warnings = [] } = await check();
    print('ok', summary);
    for (const warning of warnings) if (warning) print('warn', warning);
  } catch (error) {
    print('FAIL', describeFailure(error));
    process.exitCode = 1;
  }
}

async function examine() {
  const settings = readSettings(process.env);
  let context = undefined as Context | undefined;
  await report('Settings', () => checkSettings(settings));
  await report('Database', async () => {
    context = await openApp(settings);
    return checkDatabase(context);
  });
  await report('Storage', () => checkStorage(settings));
  await report('Mail', () => checkMail(settings));
  await report('Push', async () => {
    if (!context) throw new Error('Its keys are in the database. Fix that first.');
    return checkPush(context);
  });
  await report('SMS', async () => {
    if (!context) throw new Error('Its counts are in the database. Fix that first.');
    return checkSms(context);
  });
  await context?.close();
}

export function addCommand(program: Command): void {
  program
    .command('doctor')
    .description(
      'Check the settings, database, storage, mail, push and SMS, and say how to fix each',
    )
    .action(examine);
}
