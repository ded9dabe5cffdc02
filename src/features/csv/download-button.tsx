import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { saveDownload } from '#src/features/sync/request.ts';
import { Button } from '#src/ui/button.tsx';
import { toast } from '#src/ui/toast.ts';

export function DownloadButton({ path, children }: { path: string; children: ReactNode }) {
  const [busy, setBusy] = useState(false);
  function download() {
    setBusy(true);
    saveDownload(path)
      .catch((error: Error) => toast.error(error.message))
      .finally(() => setBusy(false));
  }
  return (
    <Button icon={Download} busy={busy} onClick={download}>
      {children}
    </Button>
  );
}
