import { type SubmitEvent, useRef, useState } from 'react';
import { newId } from '#domain/ids.ts';
import { type ApiCall, CLIENT_ID_HEADER } from '#domain/sync/actions.ts';
import { type Failure, failureOf, isUnreachable } from '#domain/sync/sync-error.ts';
import { worded } from '#src/data/error-wording.ts';
import { request } from '#src/data/request.ts';
import { useText } from '#src/ui/texts/use-text.ts';

/**
 * A call that moves credit, one at a time. It keeps its idempotency key until it succeeds, so that
 * trying again after a lost answer counts once.
 */
export function useCreditCall<Data>(onDone: (data: Data) => unknown, onRefused?: () => void) {
  const t = useText();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const keys = useRef(new Map<string, string>());
  const isSending = useRef(false);

  async function send(call: ApiCall) {
    if (isSending.current) return;
    isSending.current = true;
    const name = JSON.stringify(call);
    const key = keys.current.get(name) ?? newId();
    keys.current.set(name, key);
    setBusy(true);
    setFailure(undefined);
    try {
      const { data } = await request<Data>({ ...call, headers: { [CLIENT_ID_HEADER]: key } });
      keys.current.delete(name);
      await onDone(data);
    } catch (error) {
      const failed = worded(failureOf(error));
      setFailure(isUnreachable(error) ? { ...failed, message: t('credit.noAnswer') } : failed);
      if (failed.status >= 400 && failed.status < 500) onRefused?.();
    } finally {
      isSending.current = false;
      setBusy(false);
    }
  }

  /** What `Form` needs to post this body. */
  function formOf(path: string, body: object) {
    function onSubmit(event: SubmitEvent) {
      event.preventDefault();
      void send({ method: 'POST', path, body });
    }
    return { busy, failure, props: { onSubmit } };
  }

  return { busy, failure, send, formOf };
}
