import { type ComponentProps, useState } from 'react';
import { showFailure } from '#src/data/show-failure.ts';
import { Button } from '#src/ui/button.tsx';

type Props = ComponentProps<typeof Button> & { task(): Promise<unknown> };

/** Busy while its task runs, with a toast if that fails. */
export function TaskButton({ task, ...button }: Props) {
  const [busy, setBusy] = useState(false);
  async function run() {
    setBusy(true);
    await task().catch(showFailure);
    setBusy(false);
  }
  return <Button size="small" busy={busy} onClick={run} {...button} />;
}
