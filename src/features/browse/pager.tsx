import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { browsePathWith } from './browse-address.ts';
import styles from './browse-page.module.css';

export const RESULTS_ID = 'results';

/** A cursor only leads forward, so the way back is remembered: by page, the one before it. */
const previousPages = new Map<string, string>();

/** The parameters of one page of a search, for /browse and for the API alike. */
export function pageParams(query: SearchQuery, cursor: string | null): URLSearchParams {
  const params = searchParamsOf(query);
  if (cursor) params.set('cursor', cursor);
  return params;
}

function startAtTop() {
  document.getElementById(RESULTS_ID)?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: 'instant' });
}

interface Props {
  query: SearchQuery;
  cursor: string | null;
  nextCursor: string | null;
}

export function Pager({ query, cursor, nextCursor }: Props) {
  const t = useText();
  if (!cursor && !nextCursor) return null;
  const pathAt = (at: string | null) => browsePathWith(pageParams(query, at));
  const previous = previousPages.get(pathAt(cursor));

  function goOn() {
    previousPages.set(pathAt(nextCursor), pathAt(cursor));
    startAtTop();
  }

  return (
    <nav aria-label={t('browse.pages')} className={styles.pager}>
      {cursor && (
        <ButtonLink href={previous ?? pathAt(null)} icon={ChevronLeft} onClick={startAtTop}>
          {t(previous ? 'browse.previousPage' : 'browse.firstPage')}
        </ButtonLink>
      )}
      {nextCursor && (
        <ButtonLink href={pathAt(nextCursor)} rel="next" variant="primary" onClick={goOn}>
          {t('browse.nextPage')}
          <ChevronRight size={20} aria-hidden />
        </ButtonLink>
      )}
    </nav>
  );
}
