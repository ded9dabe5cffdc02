import { AD_FIELDS, STOCK_FIELDS } from '#domain/csv/csv-fields.ts';
import { allAttributes } from '#domain/market/categories.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';

/** What a column may hold, by id, in the reader's language. */
export function useFieldNames() {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const fields = [...AD_FIELDS, ...STOCK_FIELDS];
  return {
    fields: new Map<string, string>(fields.map((field) => [field, t(`csv.field.${field}`)])),
    attributes: new Map(allAttributes(market).map(({ id, names }) => [id, names[language]])),
  };
}
