import type { Market } from '#domain/market/market.ts';
import type { ApiCall } from '#domain/sync/actions.ts';
import { request } from '#src/data/request.ts';
import { sync } from '#src/data/sync.ts';
import { refreshMarket } from '#src/data/synced-market.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { useEditor } from './use-editor.ts';

/**
 * The server refuses the change unless the market is still at `version`. Either way the screen then
 * shows the latest market.
 */
export async function changeMarket(
  version: string,
  method: ApiCall['method'],
  path: string,
  body: object,
) {
  await request({ method, path, body: { ...body, version } }).finally(() =>
    refreshMarket().catch(console.warn),
  );
}

interface Subject<Value> {
  /** The collection, such as /admin/categories. */
  addPath: string;
  /** The thing's own address, once it exists. */
  path: string | undefined;
  name: string;
  /** The form's value in a market, or undefined if the thing has left it. */
  valueIn(market: Market): Value | undefined;
  blank: Value;
  /** What to send of the fields that were edited. */
  bodyOf?(changes: Partial<Value>, value: Value): object;
  onSaved(): void;
}

/** The form of a category, a city or a district, new or not. */
export function useMarketEditor<Value extends object>(subject: Subject<Value>) {
  const { name, addPath, path, valueIn, blank, bodyOf = (changes) => changes, onSaved } = subject;
  const market = useMarket();
  return useEditor<Value>({
    name,
    stored: { version: market.version, value: valueIn(market) ?? blank },
    async read() {
      const latest = await sync.keptMarket();
      const value = latest && (path ? valueIn(latest) : blank);
      return latest && value && { version: latest.version, value };
    },
    async write({ version, value, changes }) {
      if (!path) await changeMarket(version, 'POST', addPath, bodyOf(value, value));
      else if (Object.keys(changes).length > 0)
        await changeMarket(version, 'PATCH', path, bodyOf(changes, value));
      onSaved();
    },
  });
}
