import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SendMailOptions } from 'nodemailer';
import { newId } from '#domain/ids.ts';
import { SECOND_MS } from '#domain/timing.ts';
import type { Context } from '../context.ts';
import type { Settings } from '../settings.ts';
import { type Letter, layOut } from './letter.tsx';

const SMTP_TIMEOUTS = {
  dnsTimeout: 10 * SECOND_MS,
  connectionTimeout: 10 * SECOND_MS,
  greetingTimeout: 10 * SECOND_MS,
  socketTimeout: 30 * SECOND_MS,
};

/** Call it from a job: it throws when the mail server is down, and the job then tries again. */
export async function sendMail(context: Context, letter: Letter): Promise<void> {
  const { settings } = context;
  const { text, html } = layOut(letter, settings);
  const message: SendMailOptions = {
    from: settings.MAIL_FROM ?? {
      name: settings.SITE_NAME,
      address: `no-reply@${new URL(settings.PUBLIC_URL).hostname}`,
    },
    to: { name: '', address: letter.to },
    subject: letter.subject,
    headers: { 'Content-Language': letter.locale, 'Auto-Submitted': 'auto-generated' },
    html,
  };
  if (!settings.SMTP_URL) return saveToFolder(context, message, text);
  try {
    await (await smtpTransport(settings.SMTP_URL)).sendMail({ ...message, text });
  } catch (error) {
    if (!isUnknownRecipient(error)) throw error;
    context.log.warn('A mail was dropped: the mail server refused its recipient for good');
  }
}

export async function smtpTransport(url: string) {
  const { createTransport } = await import('nodemailer');
  return createTransport({ url, ...SMTP_TIMEOUTS });
}

export function mailFolder(settings: Pick<Settings, 'DATA_DIR'>): string {
  return join(settings.DATA_DIR, 'mail');
}

function isUnknownRecipient(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 550;
}

async function saveToFolder(context: Context, message: SendMailOptions, text: string) {
  const { createTransport } = await import('nodemailer');
  // Left unencoded, so that an operator can copy the link out of the file with any editor.
  const raw = `Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: 8bit\r\n\r\n${text}`;
  const built = await createTransport({ streamTransport: true }).sendMail({
    ...message,
    text: { raw },
  });
  const folder = mailFolder(context.settings);
  const name = join(folder, `${context.now().toISOString().replaceAll(':', '')}-${newId()}`);
  await mkdir(folder, { recursive: true });
  await writeFile(`${name}.part`, built.message, { mode: 0o600 });
  await rename(`${name}.part`, `${name}.eml`);
}
