import { useRef, useState } from 'react';
import { newId } from '#domain/ids.ts';
import { sync } from '#src/data/sync.ts';

export interface ChosenFile {
  key: string;
  name: string;
}

export interface RefusedFile extends ChosenFile {
  problem: string;
}

interface Options {
  onAdded(photoId: string): unknown;
  /** Hears the names of the files that are still being prepared, whenever they change. */
  onPreparing?(names: string[]): void;
  refusedAtFirst?: () => RefusedFile[];
}

/** Shrinks and stores photos one at a time, which is all that a cheap phone has memory for. */
export function usePhotoAdding({ onAdded, onPreparing, refusedAtFirst }: Options) {
  const [preparing, setPreparing] = useState<ChosenFile[]>([]);
  const [refused, setRefused] = useState(refusedAtFirst ?? []);
  const queue = useRef<(ChosenFile & { file: File })[]>([]);

  function setQueue(files: typeof queue.current) {
    queue.current = files;
    setPreparing(files);
    onPreparing?.(files.map(({ name }) => name));
  }

  async function add(files: File[]) {
    if (files.length === 0) return;
    const isRunning = queue.current.length > 0;
    setQueue([...queue.current, ...files.map((file) => ({ key: newId(), name: file.name, file }))]);
    setRefused((all) => all.filter(({ name }) => !files.some((file) => file.name === name)));
    if (isRunning) return;
    while (queue.current[0]) {
      const { key, name, file } = queue.current[0];
      await sync.addPhoto(file).then(onAdded, ({ message }: Error) => {
        setRefused((all) => [...all, { key, name, problem: message }]);
      });
      setQueue(queue.current.slice(1));
    }
  }

  const dismiss = (key: string) => setRefused((all) => all.filter((file) => file.key !== key));
  return { add, preparing, refused, dismiss };
}

export type PhotoAdding = ReturnType<typeof usePhotoAdding>;
