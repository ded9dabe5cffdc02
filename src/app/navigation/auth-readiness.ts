import { AUTH_READY_POLL_MS, AUTH_READY_TIMEOUT_MS } from '#domain/timing.ts';

/** Resolves once it is known who the visitor is, or when it is no use waiting any longer. */
export async function waitForAuth(isReady: () => boolean): Promise<void> {
  const deadline = Date.now() + AUTH_READY_TIMEOUT_MS;
  while (!isReady() && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, AUTH_READY_POLL_MS));
  }
}
