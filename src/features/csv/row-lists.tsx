import { useCallback, useEffect, useState } from 'react';
import { FormattedNumber } from 'react-intl';
import type { Counts, ImportedRow } from '#domain/csv/csv-import.ts';
import { ROW_LISTS, type RowList } from '#domain/csv/import-terms.ts';
import { request } from '#src/data/request.ts';
import { Button } from '#src/ui/button.tsx';
import { RetryNotice } from '#src/ui/retry-notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './csv.module.css';
import { RowItem } from './row-item.tsx';

const FIRST_ROWS = 5;
const MORE_ROWS = 50;

function Rows({ id, list }: { id: string; list: RowList }) {
  const t = useText();
  const [rows, setRows] = useState<(ImportedRow & { key: string })[]>([]);
  const [next, setNext] = useState<string | null>();
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(true);

  const load = useCallback(
    (cursor?: string) => {
      setBusy(true);
      const range = cursor ? `cursor=${cursor}&limit=${MORE_ROWS}` : `limit=${FIRST_ROWS}`;
      request<ImportedRow[]>({
        method: 'GET',
        path: `/csv/imports/${id}/rows?list=${list}&${range}`,
      })
        .then(
          ({ data, nextCursor }) => {
            const page = data.map((row, at) => ({ ...row, key: `${cursor} ${at}` }));
            setRows((shown) => (cursor ? [...shown, ...page] : page));
            setNext(nextCursor);
            setError(undefined);
          },
          (failure: Error) => setError(failure.message),
        )
        .finally(() => setBusy(false));
    },
    [id, list],
  );
  useEffect(() => load(), [load]);

  return (
    <>
      {rows.length > 0 && (
        <ul className={styles.rows} aria-label={t(`csv.list.${list}`)}>
          {rows.map(({ key, ...row }) => (
            <RowItem key={key} row={row} />
          ))}
        </ul>
      )}
      {error && <RetryNotice message={error} retry={() => load(next ?? undefined)} />}
      {next && !error && (
        <Button variant="ghost" busy={busy} onClick={() => load(next)}>
          {t('csv.more')}
        </Button>
      )}
    </>
  );
}

/** How many rows there are of each kind, and the rows of the kind that is chosen. */
export function RowLists({ id, counts, first }: { id: string; counts: Counts; first?: RowList[] }) {
  const t = useText();
  const [list, setList] = useState((first ?? ROW_LISTS).find((each) => counts[each] > 0));
  return (
    <>
      <div className={styles.counts}>
        {ROW_LISTS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === list}
            disabled={counts[each] === 0}
            onClick={() => setList(each)}
          >
            <strong>
              <FormattedNumber value={counts[each]} />
            </strong>{' '}
            {t(`csv.list.${each}`)}
          </button>
        ))}
      </div>
      {list && <Rows key={list} id={id} list={list} />}
    </>
  );
}
