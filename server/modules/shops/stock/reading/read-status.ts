import { nameKey } from '#domain/text/names.ts';

/** The states that a shop may ask for. */
export type StockStatus = 'approved' | 'deactivated' | 'sold';

const WORDS: [StockStatus | null, string][] = [
  [
    'approved',
    'approved,active,actif,online,live,published,available,in stock,disponible,dispo,en ligne,en stock,en vente,à vendre,publié,publiée,متوفر,متوفرة,متاح,منشور',
  ],
  [
    'deactivated',
    'deactivated,paused,inactive,inactif,draft,archived,expired,out of stock,en pause,hors ligne,désactivé,désactivée,brouillon,indisponible,épuisé,rupture,rupture de stock,غير متوفر,متوقف,موقوف',
  ],
  ['sold', 'sold,vendu,vendue,loué,louée,rented,مباع,مباعة,بيع,تم البيع,تباع,تباعت'],
  // An export names these too, but only a moderator gives them.
  [null, 'pending,rejected'],
];

const STATUSES = new Map(
  WORDS.flatMap(([status, words]) => words.split(',').map((word) => [nameKey(word), status])),
);

/** Null when the cell asks for nothing, and undefined when we do not know its word. */
export function readStatus(cell: string): StockStatus | null | undefined {
  return cell === '' ? null : STATUSES.get(nameKey(cell));
}
