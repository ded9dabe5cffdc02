import { useEffect, useState } from 'react';
import type { Versioned } from '#domain/market/site-input.ts';
import { storeKey } from '#domain/storage-keys.ts';
import { type Failure, failureOf } from '#domain/sync/sync-error.ts';
import { worded } from '#src/data/error-wording.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { webStorage } from '#src/data/session/web-storage.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { changesOf, isSame, mergeChanges } from './merge-changes.ts';

const STALE_CODES = ['site_changed', 'market_changed'];
const drafts = webStorage('sessionStorage');

interface Subject<Value> {
  /** Names the draft, which outlives the form until the tab is closed. */
  name: string;
  /** What the server held when the screen last read it. */
  stored: Versioned<Value>;
  /** Undefined if the thing is gone. */
  read(): Promise<Versioned<Value> | undefined>;
  /** Resolves once `stored` shows the change. */
  write(edit: Versioned<Value> & { changes: Partial<Value> }): Promise<void>;
}

interface Draft<Value> {
  base: Versioned<Value>;
  value: Value;
  /** What another admin has since put in fields that this draft changes too. */
  clashes?: Partial<Value>;
}

/** A form that never saves over a change that its admin has not seen. */
export function useEditor<Value extends object>({ name, stored, read, write }: Subject<Value>) {
  const t = useText();
  const key = storeKey(`site-draft-${useSession().user?.id}-${name}`);
  const [draft, setDraft] = useState<Draft<Value> | null>(() =>
    JSON.parse(drafts.getItem(key) ?? 'null'),
  );
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  useEffect(
    () => (draft ? drafts.setItem(key, JSON.stringify(draft)) : drafts.removeItem(key)),
    [key, draft],
  );

  function set(changes: Partial<Value>) {
    setDraft((last) => {
      const from = last ?? { base: stored, value: stored.value };
      const value = { ...from.value, ...changes };
      return isSame(value, from.base.value) ? null : { ...from, value };
    });
  }

  /** Resolves with whether it was saved. */
  async function send({ base, value }: Draft<Value>): Promise<boolean> {
    try {
      await write({ version: base.version, value, changes: changesOf(base.value, value) });
      return true;
    } catch (error) {
      const latest = STALE_CODES.includes(failureOf(error).code) ? await read() : undefined;
      if (!latest || latest.version === base.version) throw error;
      const { merged, clashes } = mergeChanges(base.value, value, latest.value);
      const rebased = { base: latest, value: merged, clashes };
      if (!clashes) return send(rebased);
      setDraft(rebased);
      return false;
    }
  }

  async function save() {
    setBusy(true);
    setFailure(undefined);
    try {
      if (!(await send(draft ?? { base: stored, value: stored.value }))) return;
      // The form may have left the screen by now. If not, what was typed meanwhile stays in it.
      drafts.removeItem(key);
      setDraft((last) => (last === draft ? null : last));
      toast.success(t('site.saved'));
    } catch (error) {
      setFailure(worded(failureOf(error)));
    } finally {
      setBusy(false);
    }
  }

  function discard() {
    setDraft(null);
    setFailure(undefined);
  }

  return {
    value: draft?.value ?? stored.value,
    isEdited: draft !== null,
    clashes: draft?.clashes,
    busy,
    failure,
    /** The server's complaint about a field, given by its path. */
    errorOf: (path: string) => failure?.fields?.[path] ?? failure?.fields?.[`value.${path}`],
    set,
    save,
    discard,
  };
}

export type Editor<Value extends object> = ReturnType<typeof useEditor<Value>>;
