import { useState } from 'react';
import { newId } from '#domain/ids.ts';
import { SMS_CODE_MINUTES } from '#domain/limits.ts';
import { storeKey } from '#domain/storage-keys.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { request } from '#src/data/request.ts';
import { webStorage } from '#src/data/session/web-storage.ts';

export interface Applicant {
  phone: string;
  name?: string;
  remember?: boolean;
}

export interface PendingCode extends Applicant {
  ticket: string;
  sentAt: number;
}

const KEY = storeKey('pending-code');
const storage = webStorage('sessionStorage');

function stored(): PendingCode | undefined {
  const pending: PendingCode | null = JSON.parse(storage.getItem(KEY) ?? 'null');
  return pending && Date.now() - pending.sentAt < SMS_CODE_MINUTES * MINUTE_MS
    ? pending
    : undefined;
}

export function forgetPendingCode(): void {
  storage.removeItem(KEY);
}

/** The code that this tab waits for. It is stored, since a phone may unload the page while the text is read. */
export function usePendingCode() {
  const [pending, setPending] = useState(stored);
  const [ticket] = useState(() => pending?.ticket ?? newId());
  return {
    pending,
    async ask(applicant: Applicant) {
      await request({
        method: 'POST',
        path: '/auth/code',
        body: { phone: applicant.phone, ticket },
      });
      const asked = { ...applicant, ticket, sentAt: Date.now() };
      storage.setItem(KEY, JSON.stringify(asked));
      setPending(asked);
    },
    cancel() {
      forgetPendingCode();
      setPending(undefined);
    },
  };
}
