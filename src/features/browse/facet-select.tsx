import { use } from 'react';
import { Select } from '#src/ui/select.tsx';
import { type Counted, CountsOutdated, useCountText } from './counts.tsx';
import { useDraft } from './use-draft.ts';

interface Props {
  name: string;
  label: string;
  /** The first option, which filters nothing. */
  any: string;
  options: ({ value: string } & Counted)[];
  chosen: string | undefined;
  word(value: string): string;
}

/** Many options with their counts. The chosen one is listed even when no ad has it. */
export function FacetSelect({ name, label, any, options, chosen = '', word }: Props) {
  const countText = useCountText();
  const isOutdated = use(CountsOutdated);
  const [value, setValue] = useDraft(chosen);
  const isListed = !chosen || options.some((option) => option.value === chosen);
  const listed = isListed ? options : [{ value: chosen }, ...options];
  return (
    <Select name={name} label={label} value={value} onChange={(e) => setValue(e.target.value)}>
      <option value="">{any}</option>
      {listed.map(({ value, ...counted }) => (
        <option key={value} value={value}>
          {isOutdated ? word(value) : `${word(value)} ${countText(counted)}`.trim()}
        </option>
      ))}
    </Select>
  );
}
