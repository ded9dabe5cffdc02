export const STOCK_FILTERS = [
  'approved',
  'expiring',
  'expired',
  'pending',
  'rejected',
  'deactivated',
  'sold',
  'noPhoto',
  'refused',
] as const;
export type StockFilter = (typeof STOCK_FILTERS)[number];

export const STOCK_SORTS = [
  'created',
  'updated',
  'title',
  'reference',
  'price',
  'expiry',
  'views',
  'leads',
] as const;
export type StockSort = (typeof STOCK_SORTS)[number];

/** What the stock table shows. It is kept in the page's address, so that a notification can lead to it. */
export interface StockView {
  q?: string;
  show?: StockFilter;
  category?: string;
  sort?: StockSort;
  /** Against the usual direction of that sort. */
  reversed?: boolean;
  /** Counted from 1. */
  page?: number;
}

export function stockPath(view: StockView): string {
  const given = Object.entries(view).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `/dashboard?${query}` : '/dashboard';
}

export function stockViewOf(params: URLSearchParams): StockView {
  return {
    q: params.get('q') ?? undefined,
    show: STOCK_FILTERS.find((filter) => filter === params.get('show')),
    category: params.get('category') ?? undefined,
    sort: STOCK_SORTS.find((sort) => sort === params.get('sort')),
    reversed: params.has('reversed'),
    page: Math.max(0, Number.parseInt(params.get('page') ?? '', 10)) || undefined,
  };
}
