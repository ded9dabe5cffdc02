import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import { type Failure, isUnreachable, SyncError } from '#domain/sync/sync-error.ts';
import { SECOND_MS } from '#domain/timing.ts';
import type { Answer } from '#workers/sync-api.ts';
import { afterFirstPaint } from './after-first-paint.ts';
import { isRestoredDocument } from './history-entry.ts';
import { useServerAnswer } from './server-data.ts';
import { useSession } from './session/use-session.ts';
import { sync } from './sync.ts';
import { useConnection } from './use-connection.ts';

/** How long an empty screen waits for the network before it shows what the device can find. */
const PATIENCE_MS = 2 * SECOND_MS;

interface Progress<Body> {
  /** The whole answer: `body.data`, and what stands beside it. */
  body?: Body;
  /** A refusal comes without a body. With an unreachable server, there may be both. */
  error?: SyncError;
  /** The network has yet to answer. There may be a body to show meanwhile. */
  loading: boolean;
  /** The body is the device's, and the network did not answer in time. */
  fromDevice: boolean;
}

export type Remote<Body> = Progress<Body> & { reload(): void };

/** Answers that came with the page are fresh only the first time that they are shown. */
const shownBefore = new WeakSet<object>();

/**
 * A GET below /api, such as `/listings/ID` or `/listings?q=…`. Shows the server-rendered or the
 * kept answer at once, then the network's. Without a network, those two paths are answered from
 * the ads on the device. A null path asks nothing.
 */
export function useRemote<Body extends Answer = Answer>(path: string | null): Remote<Body> {
  const { status, user } = useSession();
  const { online } = useConnection();
  const rendered = useServerAnswer<Body>(path ?? '');
  const [round, reload] = useReducer((count: number) => count + 1, 0);
  const [state, setState] = useState<Progress<Body> & { key: string }>();
  const key = `${user?.id} ${path}`;
  const current = state?.key === key ? state : firstProgress(path, rendered);
  const unreachable = isUnreachable(current.error);

  // Only the return of the network asks again: a failure alone would make a loop.
  const reloadIfUnreachable = useEffectEvent(() => unreachable && reload());
  useEffect(() => {
    if (online) reloadIfUnreachable();
  }, [online]);

  const isShowing = useEffectEvent(() => state?.key === key && state.body !== undefined);
  const patienceMs = useEffectEvent(() => (online ? PATIENCE_MS : 0));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is how `reload` asks again
  useEffect(() => {
    if (!path || status === 'loading') return;
    let active = true;
    const [showing, patience] = [isShowing(), patienceMs()];
    const report = (change: Partial<Progress<Answer>>) => {
      if (!active) return;
      setState((last) => {
        const from = last?.key === key ? last : firstProgress(path, rendered);
        return { ...from, ...(change as Partial<Progress<Body>>), key };
      });
    };
    const isFresh = rendered && !shownBefore.has(rendered) && !isRestoredDocument();
    if (rendered) shownBefore.add(rendered);
    const first = isFresh && rendered.status < 300 ? rendered.body : undefined;
    if (first && status === 'signed-out') {
      report({ loading: false });
      afterFirstPaint()
        .then(() => sync.keep(path, first))
        .catch(console.warn);
    } else {
      void afterFirstPaint().then(() => follow(path, report, Boolean(first) || showing, patience));
    }
    return () => {
      active = false;
    };
  }, [path, key, status, rendered, round]);

  return { ...current, reload };
}

function firstProgress<Body>(
  path: string | null,
  rendered: { status: number; body: Body } | undefined,
): Progress<Body> {
  const progress = { loading: path !== null, fromDevice: false };
  if (!rendered) return progress;
  if (rendered.status < 300) return { ...progress, body: rendered.body };
  return { ...progress, error: new SyncError({ ...(rendered.body as Failure), ...rendered }) };
}

async function follow(
  path: string,
  report: (change: Partial<Progress<Answer>>) => void,
  hasShown: boolean,
  patienceMs: number,
): Promise<void> {
  let answered = false;
  let shown = hasShown;
  const show = async (found: Promise<Answer | undefined>, fromDevice: boolean) => {
    const body = await found.catch((error) => void console.warn(error));
    if (!body || answered) return;
    shown = true;
    report({ body, fromDevice });
  };
  report({ loading: true });
  const recalled = hasShown ? undefined : show(sync.recall(path), false);
  const impatience = setTimeout(async () => {
    await recalled;
    if (!shown && !answered) await show(sync.answerFromDevice(path), true);
  }, patienceMs);
  try {
    const body = await sync.load(path);
    report({ body, error: undefined, loading: false, fromDevice: false });
  } catch (caught) {
    const error = caught as SyncError;
    const refused = error.status >= 400 && error.status < 500 && error.status !== 429;
    if (!refused) await show(sync.answerFromDevice(path), true);
    report({ error, loading: false, ...(refused && { body: undefined, fromDevice: false }) });
  } finally {
    answered = true;
    clearTimeout(impatience);
  }
}
