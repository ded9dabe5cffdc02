import { useEffect, useRef, useState } from 'react';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { sync } from '#src/data/sync.ts';
import { type AdForm, EMPTY_FORM } from './ad-form.ts';

export interface AdDraft {
  form: AdForm;
  /** For an edit: the ad as it was when the editing began. */
  base?: ListingFields;
}

export type ChangeForm = (change: Partial<AdForm> | ((form: AdForm) => Partial<AdForm>)) => void;

/** The form's state, saved at every change so that a reload or a crash loses nothing. */
export function useAdDraft(key: string, first: AdDraft) {
  const [form, setForm] = useState<AdForm>({ ...EMPTY_FORM, ...first.form, preparing: [] });
  const [{ base }] = useState(first);
  const [saveError, setSaveError] = useState<string>();
  const latest = useRef(form);
  const isDropped = useRef(false);

  const change: ChangeForm = (changes) => {
    // A photo or a suggestion that arrives late must not bring back a draft that was sent.
    if (isDropped.current) return;
    const next = {
      ...latest.current,
      ...(typeof changes === 'function' ? changes(latest.current) : changes),
    };
    latest.current = next;
    setForm(next);
    sync.saveDraft(key, { form: next, base } satisfies AdDraft, next.photos).then(
      () => setSaveError(undefined),
      (error: Error) => setSaveError(error.message),
    );
  };

  // A form that is gone has given up its draft, which another may have opened since.
  useEffect(() => {
    isDropped.current = false;
    return () => {
      isDropped.current = true;
    };
  }, []);

  function drop() {
    isDropped.current = true;
    return sync.deleteDraft(key);
  }

  return { form, base, change, drop, saveError };
}
