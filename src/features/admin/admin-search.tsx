import { Search } from 'lucide-react';
import { useState } from 'react';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { IconButton } from '#src/ui/button.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function AdminSearch({ label, onSearch }: { label: string; onSearch(q: string): void }) {
  const t = useText();
  const [typed, setTyped] = useState('');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(typed.trim());
      }}
    >
      <TextField
        type="search"
        label={label}
        maxLength={QUERY_MAX_LENGTH}
        value={typed}
        end={<IconButton type="submit" icon={Search} label={t('admin.search')} />}
        onChange={(event) => setTyped(event.target.value)}
      />
    </form>
  );
}
