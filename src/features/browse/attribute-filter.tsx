import type { FacetCount, SearchQuery } from '#domain/listings/search-query.ts';
import { formatAttribute } from '#domain/market/attributes.ts';
import type { Attribute } from '#domain/market/market.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { FacetLinks } from './facet-links.tsx';
import { FacetSelect } from './facet-select.tsx';
import { FilterForm } from './filter-form.tsx';
import styles from './filters.module.css';
import { endsOf, withAttribute } from './read-filters.ts';
import { useDraft } from './use-draft.ts';

const MOST_CHIPS = 6;

const isSameOption = (value: string, asked: string | undefined) =>
  asked !== undefined && foldedWords(value).join() === foldedWords(asked).join();

interface Props {
  attribute: Attribute;
  query: SearchQuery;
  counts: FacetCount[] | undefined;
}

function RangeEnd({ applied, ...field }: { name: string; label: string; applied: string }) {
  const [typed, setTyped] = useDraft(applied);
  return (
    <TextField
      {...field}
      type="text"
      inputMode="decimal"
      autoComplete="off"
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
}

/** Two ends for a number that is not counted, chips for a few values, and a list for many. */
export function AttributeFilter({ attribute, query, counts = [] }: Props) {
  const t = useText();
  const { locale, language } = useLocale();
  const { id, names } = attribute;
  const asked = query.attributes?.[id];
  // A typed brand is listed in one of its spellings, which may not be the one in the address.
  const listed =
    attribute.kind === 'text' && counts.find(({ value }) => isSameOption(value, asked));
  const chosen = listed ? listed.value : asked;
  const rest = withAttribute(query, id, '');
  const word = (value: string) => formatAttribute(attribute, value, locale);

  if (attribute.kind === 'number' && counts.length === 0) {
    const [min, max] = endsOf(asked ?? '');
    return (
      <fieldset>
        <legend>
          {names[language]} {attribute.unit && `(${attribute.unit[language]})`}
        </legend>
        <FilterForm rest={rest} className={styles.pair}>
          <RangeEnd name={`attr.${id}.min`} label={t('browse.min')} applied={min} />
          <RangeEnd name={`attr.${id}.max`} label={t('browse.max')} applied={max} />
        </FilterForm>
      </fieldset>
    );
  }
  if (counts.length === 0) return null;

  const options =
    attribute.kind === 'number' ? [...counts].sort((a, b) => +a.value - +b.value) : counts;
  if (options.length > MOST_CHIPS) {
    return (
      <FilterForm rest={rest} className={styles.group}>
        <FacetSelect
          name={`attr.${id}`}
          label={names[language]}
          any={t('browse.any')}
          {...{ options, chosen, word }}
        />
      </FilterForm>
    );
  }
  return (
    <fieldset>
      <legend>{names[language]}</legend>
      <FacetLinks
        options={options}
        chosen={chosen}
        label={word}
        queryWith={(value) => withAttribute(query, id, value)}
      />
    </fieldset>
  );
}
