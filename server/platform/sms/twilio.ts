import { z } from 'zod';
import { SECOND_MS } from '#domain/timing.ts';
import { callGateway, type GatewayAddress, SmsFailure, type SmsGateway } from './gateway.ts';

/** Twilio's error codes for a number that is invalid, unsubscribed, unroutable or not a mobile. */
const BAD_RECIPIENT = [21211, 21610, 21612, 21614];

const answerSchema = z
  .object({
    code: z.number(),
    message: z.string(),
    status: z.union([z.string(), z.number()]),
    type: z.string(),
  })
  .partial();

function readAnswer(status: number, body: string) {
  try {
    return answerSchema.parse(JSON.parse(body));
  } catch {
    throw new SmsFailure('gateway', `The answer (${status}) is not one of Twilio's API`);
  }
}

/** Twilio's Messages resource. The user is the account's SID, and the password its auth token. */
export function twilio({ origin, user, password, from = '' }: GatewayAddress): SmsGateway {
  const authorization = `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

  async function call(resource: string, init?: RequestInit) {
    const url = new URL(`/2010-04-01/Accounts/${user}${resource}.json`, origin);
    const { status, body } = await callGateway(url, { ...init, headers: { authorization } });
    const answer = readAnswer(status, body);
    if (status < 300) return answer;
    const reason = answer.message?.replace(/\+\d+/g, 'a number');
    throw new SmsFailure(
      BAD_RECIPIENT.includes(answer.code ?? 0) ? 'recipient' : 'gateway',
      `Twilio answered ${status} with the error ${answer.code}: ${reason}`,
    );
  }

  return {
    async send({ to, text, validMs }) {
      const body = new URLSearchParams({
        To: to,
        Body: text,
        ValidityPeriod: String(validMs / SECOND_MS),
        [/^MG[\da-f]{32}$/i.test(from) ? 'MessagingServiceSid' : 'From']: from,
      });
      await call('/Messages', { method: 'POST', body });
    },

    async check() {
      const { status, type } = await call('');
      if (status !== 'active') throw new SmsFailure('gateway', `The Twilio account is ${status}`);
      return type === 'Trial'
        ? 'the Twilio account is on trial, and texts only numbers that were verified with Twilio'
        : 'the Twilio account is active';
    },
  };
}
