import { useState } from 'react';

/** What is typed in a field, which starts again from `applied` whenever that changes. */
export function useDraft(applied: string): [string, (typed: string) => void] {
  const [draft, setDraft] = useState({ applied, typed: applied });
  if (draft.applied !== applied) setDraft({ applied, typed: applied });
  return [draft.typed, (typed) => setDraft({ applied, typed })];
}
