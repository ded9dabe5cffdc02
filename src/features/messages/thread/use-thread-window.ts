import { useCallback, useEffect, useState } from 'react';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { sync } from '#src/data/sync.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { thread } from '#src/db/queries/thread.ts';

interface Span {
  limit: number;
  /** Undefined follows the newest message. */
  upTo?: number;
}

const LATEST: Span = { limit: 24 };
/** Past this many, the window slides instead of growing, so a long thread costs no more than a short one. */
const MOST_SHOWN = 3 * MESSAGES_PER_PAGE;

/** The part of a thread that is near the viewport, starting at its end or around `foundSeq`. */
export function useThreadWindow(conversationId: string, foundSeq: number | undefined) {
  const around = foundSeq && { limit: MESSAGES_PER_PAGE, upTo: foundSeq + MESSAGES_PER_PAGE / 2 };
  const [span, setSpan] = useState<Span>(around || LATEST);
  const [fetchFailed, setFetchFailed] = useState(false);
  const { online } = useConnection();
  const shown = useReplica(thread, conversationId, span.limit, span.upTo);

  const lastSeq = shown?.conversation?.lastSeq ?? 0;
  const seqs = shown?.messages.flatMap(({ seq }) => seq ?? []) ?? [];
  const newest = seqs.at(-1) ?? lastSeq;
  const limit = Math.min(seqs.length + MESSAGES_PER_PAGE, MOST_SHOWN);

  // A window that has reached the end follows it from then on.
  useEffect(() => {
    if (span.upTo && lastSeq > 0 && span.upTo >= lastSeq) setSpan({ limit: span.limit });
  }, [span, lastSeq]);

  async function showOlder() {
    const wanted = seqs.length + MESSAGES_PER_PAGE;
    const fetching = sync.loadOlder(conversationId, lastSeq - newest + wanted).then(
      () => setFetchFailed(false),
      () => setFetchFailed(true),
    );
    // Sliding before the device has older messages would only drop newer ones.
    const slides = wanted > limit;
    if (slides && !shown?.holdsOlder) return fetching;
    setSpan({ limit, upTo: slides ? newest - (wanted - limit) : span.upTo });
  }

  const showLatest = useCallback(() => setSpan(LATEST), []);

  return {
    shown,
    /** Changes whenever it is worth asking for older messages again. */
    olderEdge: `${seqs[0]} ${shown?.holdsOlder} ${online}`,
    fetchFailed,
    showOlder,
    showNewer: () => setSpan({ limit, upTo: newest + MESSAGES_PER_PAGE }),
    showLatest,
  };
}

export type ThreadWindow = ReturnType<typeof useThreadWindow>;
