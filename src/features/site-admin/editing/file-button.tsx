import { Upload } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '#src/ui/button.tsx';

interface Props {
  label: string;
  accept: string;
  busy: boolean;
  onChoose(file: File): void;
}

export function FileButton({ label, accept, busy, onChoose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} busy={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // So that the same file can be chosen again once it is corrected.
          target.value = '';
        }}
      />
    </>
  );
}
