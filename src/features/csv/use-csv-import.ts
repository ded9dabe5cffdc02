import { useCallback, useEffect, useRef, useState } from 'react';
import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { request } from '#src/data/request.ts';
import { sync } from '#src/data/sync.ts';

type Answer = Promise<{ data: unknown }>;

/** The account's latest upload, kept fresh while it runs. It is undefined until it is known. */
export function useCsvImport(online: boolean) {
  const [upload, setUpload] = useState<CsvImport | null>();
  const [error, setError] = useState<string>();
  const [pending, setPending] = useState(0);
  const lastInLine = useRef(Promise.resolve());

  // One call at a time, so that 'start' never overtakes a correction. Only the last answer shows.
  const run = useCallback((call: () => Answer) => {
    setPending((count) => count + 1);
    const turn: Promise<void> = lastInLine.current
      .then(call)
      .then(
        ({ data }) => {
          if (lastInLine.current === turn) setUpload(data as CsvImport | null);
          setError(undefined);
        },
        (failure: Error) => setError(failure.message),
      )
      .finally(() => setPending((count) => count - 1));
    lastInLine.current = turn;
  }, []);
  const refresh = useCallback(
    () => run(() => request({ method: 'GET', path: '/csv/imports/latest' })),
    [run],
  );

  useEffect(() => {
    if (online) refresh();
  }, [online, refresh]);

  const shouldPoll = online && upload?.state === 'running' && pending === 0;
  useEffect(() => {
    if (!shouldPoll) return;
    const timer = setTimeout(refresh, SECOND_MS);
    return () => clearTimeout(timer);
  }, [shouldPoll, refresh]);

  const path = `/csv/imports/${upload?.id}`;
  const save = (mapping?: ColumnMapping) => request({ method: 'PATCH', path, body: { mapping } });
  return {
    upload,
    error,
    busy: pending > 0,
    send: (file: File) => run(() => sync.upload('/csv/imports', file)),
    correct(mapping: ColumnMapping) {
      setUpload((shown) => shown && { ...shown, mapping });
      run(() => save(mapping));
    },
    // The mapping on screen is the one to use, even if saving it failed before.
    start: () =>
      run(() =>
        save(upload?.mapping).then(() => request({ method: 'POST', path: `${path}/start` })),
      ),
    discard: () =>
      run(async () => {
        await request({ method: 'DELETE', path }).catch((failure) => {
          if (failure.status !== 404) throw failure;
        });
        return { data: null };
      }),
  };
}
