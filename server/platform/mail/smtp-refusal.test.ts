import { expect, test } from 'vitest';
import { smtpRefusalOf } from './smtp-refusal.ts';

test.each([
  ['RCPT TO', '550 5.1.1 <a@b.example>: User unknown in relay recipient table', 'mail'],
  ['RCPT TO', '550 No such user here', 'mail'],
  ['RCPT TO', '552-5.2.2 Mailbox full', 'mail'],
  ['RCPT TO', '556 5.1.10 Domain does not accept mail', 'mail'],
  ['DATA', '554 5.7.1 Message looks like spam', 'mail'],
  ['RCPT TO', '554 5.7.1 <a@b.example>: Relay access denied', 'settings'],
  ['RCPT TO', '550 relay not permitted', 'settings'],
  ['RCPT TO', '550 5.1.8 Sender address rejected: Domain not found', 'settings'],
  ['MAIL FROM', '530 5.7.0 Must issue a STARTTLS command first', 'settings'],
  ['AUTH PLAIN', '535 5.7.8 Bad credentials', 'settings'],
  ['RCPT TO', '450 4.2.0 Greylisted', undefined],
])('%s answered by "%s" is the fault of: %s', (command, response, fault) => {
  expect(smtpRefusalOf({ command, response })?.fault).toBe(fault);
});
