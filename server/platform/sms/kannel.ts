import { MINUTE_MS } from '#domain/timing.ts';
import { needsUcs2 } from './coding.ts';
import { callGateway, type GatewayAddress, SmsFailure, type SmsGateway } from './gateway.ts';

const CODING = { gsm: '0', ucs2: '2' };

/** The `sendsms` HTTP interface of Kannel's smsbox. */
export function kannel({ origin, path, user, password, from }: GatewayAddress): SmsGateway {
  function sendsms(variables: Record<string, string>) {
    const url = new URL(path || '/cgi-bin/sendsms', origin);
    const query = { username: user, password, ...(from && { from }), ...variables };
    url.search = String(new URLSearchParams(query));
    return callGateway(url);
  }

  const failure = (status: number, body: string) =>
    new SmsFailure('gateway', `Kannel answered ${status}: ${body.trim().slice(0, 100)}`);

  return {
    async send({ to, text, validMs }) {
      const { status, body } = await sendsms({
        to,
        text,
        // Without it Kannel takes a UCS-2 text to be UTF-16 already.
        charset: 'UTF-8',
        coding: needsUcs2(text) ? CODING.ucs2 : CODING.gsm,
        validity: String(Math.ceil(validMs / MINUTE_MS)),
      });
      if (status !== 202) throw failure(status, body.replaceAll(to, 'the recipient'));
      if (body.startsWith('3:')) {
        throw new SmsFailure('unsure', 'Kannel queued the text: it has no link to an SMS centre');
      }
    },

    async check() {
      // Kannel checks the password before it looks for the receiver.
      const { status, body } = await sendsms({});
      if (status !== 400 || !/receiver/i.test(body)) throw failure(status, body);
      return 'Kannel accepts the user and password';
    },
  };
}
