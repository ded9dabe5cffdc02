import type { PageQuestion } from '#domain/push/worker-messages.ts';
import { SECOND_MS } from '#domain/timing.ts';

const ANSWER_WAIT_MS = 2 * SECOND_MS;

/** The page's address now, which `client.url` need not follow. Undefined if it does not answer. */
export function askPage(page: WindowClient, question: PageQuestion): Promise<URL | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(new URL(data));
    setTimeout(resolve, ANSWER_WAIT_MS, undefined);
    page.postMessage(question, [port2]);
  });
}
