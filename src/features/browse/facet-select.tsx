import { useIntl } from 'react-intl';
import type { FacetCount } from '#domain/listings/search-query.ts';
import { Select } from '#src/ui/select.tsx';
import { useDraft } from './use-draft.ts';

interface Props {
  name: string;
  label: string;
  /** The first option, which filters nothing. */
  any: string;
  options: { value: string; count?: FacetCount['count'] }[];
  chosen: string | undefined;
  word(value: string): string;
}

/** Many options with their counts. The chosen one is listed even when no ad has it. */
export function FacetSelect({ name, label, any, options, chosen = '', word }: Props) {
  const intl = useIntl();
  const [value, setValue] = useDraft(chosen);
  const isListed = !chosen || options.some((option) => option.value === chosen);
  const listed = isListed ? options : [{ value: chosen }, ...options];
  return (
    <Select name={name} label={label} value={value} onChange={(e) => setValue(e.target.value)}>
      <option value="">{any}</option>
      {listed.map(({ value, count }) => (
        <option key={value} value={value}>
          {count ? `${word(value)} (${intl.formatNumber(count)})` : word(value)}
        </option>
      ))}
    </Select>
  );
}
