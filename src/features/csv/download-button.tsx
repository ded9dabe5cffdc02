import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { saveDownload } from '#src/data/request.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { Button } from '#src/ui/button.tsx';

export function DownloadButton({ path, children }: { path: string; children: ReactNode }) {
  const [busy, setBusy] = useState(false);
  function download() {
    setBusy(true);
    saveDownload(path)
      .catch(showFailure)
      .finally(() => setBusy(false));
  }
  return (
    <Button icon={Download} busy={busy} onClick={download}>
      {children}
    </Button>
  );
}
