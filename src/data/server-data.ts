import { createContext, use } from 'react';
import type { Market } from '#domain/market/market.ts';

/** What the API answered a guest: the HTTP status and the whole JSON body. */
export interface ServerAnswer<Body = unknown> {
  status: number;
  body: Body;
}

export type ServerAnswers = Record<string, ServerAnswer>;

/**
 * A page that the server renders exports one of these as `serverData`. It lists the paths under
 * /api that the page starts from. The first decides the page's status when it fails.
 */
export type ServerData = (request: {
  params: Record<string, string | undefined>;
  search: URLSearchParams;
  market: Market;
}) => string[];

export const ServerAnswersContext = createContext<ServerAnswers>({});

/**
 * The answer that came with the page's HTML. There is none when the page was reached inside the
 * app or opened from the cached shell: it then loads its data itself.
 */
export function useServerAnswer<Body>(path: string): ServerAnswer<Body> | undefined {
  return use(ServerAnswersContext)[path] as ServerAnswer<Body> | undefined;
}
