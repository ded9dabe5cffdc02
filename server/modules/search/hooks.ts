import type { FastifyRequest } from 'fastify';
import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import type { Context } from '#server/platform/context.ts';

export interface AnsweredSearch {
  request: Pick<FastifyRequest, 'ip' | 'headers'>;
  query: SearchQuery;
  results: SearchResults;
}

declare module '#server/platform/module.ts' {
  interface Module {
    /** The first page of a search was found. The hook must not write to the database. */
    onSearch?(context: Context, search: AnsweredSearch): Promise<void>;
  }
}
