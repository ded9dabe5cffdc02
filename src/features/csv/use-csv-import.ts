import { useCallback, useEffect, useRef, useState } from 'react';
import type { Correction, CsvImport } from '#domain/csv/csv-import.ts';
import type { FileChoices } from '#domain/csv/file-choices.ts';
import type { MissingChoice } from '#domain/csv/import-terms.ts';
import { request } from '#src/data/request.ts';
import { sync } from '#src/data/sync.ts';

const POLL_MS = 500;

interface Imports {
  upload: CsvImport | null;
  /** The last import that changed any ad. It is fetched only while there is no upload to show. */
  applied: CsvImport | null;
}

type Call = () => Promise<{ data: unknown }>;

const get = (name: string) =>
  request<CsvImport | null>({ method: 'GET', path: `/csv/imports/${name}` });

async function withApplied(upload: CsvImport | null): Promise<Imports> {
  return { upload, applied: upload ? null : (await get('applied')).data };
}

const isWorking = (stock?: CsvImport | null) =>
  Boolean(stock && (stock.state === 'running' || stock.undo === 'running' || !stock.counts));

export type ImportActions = ReturnType<typeof useCsvImport>;

/** The account's imports, kept fresh while the server works on them. Undefined until they are known. */
export function useCsvImport(online: boolean) {
  const [imports, setImports] = useState<Imports>();
  const [error, setError] = useState<string>();
  const [calls, setCalls] = useState({ all: 0, asked: 0 });
  const lastInLine = useRef(Promise.resolve());

  // One call at a time, so that 'start' never overtakes a correction. Only the last answer shows.
  const run = useCallback((call?: Call) => {
    const count = (step: number) =>
      setCalls(({ all, asked }) => ({ all: all + step, asked: asked + (call ? step : 0) }));
    const attempt = async () => {
      if (!call) return get('latest');
      setError(undefined);
      // After a refusal, another tab or device has usually moved the upload on.
      return call().catch((failure: Error) => {
        setError(failure.message);
        return get('latest');
      });
    };
    count(1);
    const turn: Promise<void> = lastInLine.current
      .then(attempt)
      .then(({ data }) => withApplied(data as CsvImport | null))
      .then(
        (fresh) => {
          if (lastInLine.current === turn) setImports(fresh);
        },
        (failure: Error) => {
          if (call) setError(failure.message);
        },
      )
      .finally(() => count(-1));
    lastInLine.current = turn;
  }, []);

  useEffect(() => {
    if (online) run();
  }, [online, run]);

  const { upload, applied } = imports ?? {};
  const shouldPoll = online && calls.all === 0 && (isWorking(upload) || isWorking(applied));
  useEffect(() => {
    if (!shouldPoll) return;
    const timer = setTimeout(run, POLL_MS);
    return () => clearTimeout(timer);
  }, [shouldPoll, run]);

  const path = `/csv/imports/${upload?.id}`;
  return {
    upload,
    applied,
    error,
    busy: calls.asked > 0,
    send(file: File, choices: FileChoices = {}) {
      const query = new URLSearchParams(
        Object.entries(choices).map(([name, value]) => [name, String(value)]),
      );
      run(() => sync.upload(`/csv/imports?${query}`, file));
    },
    /** `shown` is what the screen shows of the correction until the server has answered. */
    correct(body: Correction, shown: Partial<CsvImport>) {
      if (upload) setImports({ upload: { ...upload, ...shown, counts: null }, applied: null });
      run(() => request({ method: 'PATCH', path, body }));
    },
    addPhotos: (zip: () => Promise<File>) =>
      run(async () => sync.upload(`${path}/photos`, await zip())),
    start(missing: MissingChoice) {
      const body = { missing, revision: upload?.revision };
      run(() => request({ method: 'POST', path: `${path}/start`, body }));
    },
    undo: (id: string) =>
      run(() =>
        request({ method: 'POST', path: `/csv/imports/${id}/undo` }).then(() => get('latest')),
      ),
    discard: () =>
      run(async () => {
        await request({ method: 'DELETE', path }).catch((failure) => {
          if (failure.status !== 404) throw failure;
        });
        return get('latest');
      }),
  };
}
