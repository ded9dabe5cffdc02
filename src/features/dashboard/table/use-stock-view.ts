import { useLocation, useSearchParams } from 'wouter';
import { type StockView, stockPath, stockViewOf } from '#domain/listings/stock-view.ts';

/** The table's search, filters, order and page. Any other change returns to the first page. */
export function useStockView(): [StockView, (change: StockView) => void] {
  const [, navigate] = useLocation();
  const [params] = useSearchParams();
  const view = stockViewOf(params);
  const change = (changed: StockView) =>
    navigate(stockPath({ ...view, page: undefined, ...changed }), { replace: true });
  return [view, change];
}
