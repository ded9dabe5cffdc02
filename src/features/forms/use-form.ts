import { type SubmitEvent, useEffect, useRef, useState } from 'react';
import type { z } from 'zod';
import { type Failure, SyncError } from '#domain/sync/sync-error.ts';
import { fieldProblems } from '#domain/validation/field-problems.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { isPassword, typedInField } from '#src/ui/typed-text.ts';

type Problems = Record<string, string>;

/**
 * A form whose inputs keep their own values. The schema checks them before `send` is called, and
 * its problems and the server's both appear beside their fields.
 */
export function useForm<Schema extends z.ZodType>(
  schema: Schema,
  send: (values: z.output<Schema>) => Promise<unknown>,
  onFailure?: (failure: Failure) => void,
) {
  const t = useText();
  const element = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Problems>({});
  const [retyped, setRetyped] = useState<string[]>([]);
  const [failure, setFailure] = useState<Failure>();

  useEffect(() => {
    if (Object.keys(problems).length === 0) return;
    element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [problems]);

  async function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const { data, error } = schema.safeParse(typedIn(form));
    const found = Object.entries(error ? fieldProblems(error) : {});
    setProblems(
      Object.fromEntries(
        found.map(([name, { code, values }]) => [name, t(`field.${code}`, values)]),
      ),
    );
    setRetyped([]);
    setFailure(undefined);
    if (error) return;

    setBusy(true);
    try {
      await send(data);
    } catch (caught) {
      if (!(caught instanceof SyncError)) throw caught;
      const { fields = {} } = caught;
      setProblems(fields);
      if (!Object.keys(fields).some((name) => form.elements.namedItem(name))) setFailure(caught);
      onFailure?.(caught);
    } finally {
      setBusy(false);
    }
  }

  return {
    busy,
    /** A failure that belongs to no field. */
    failure,
    props: { ref: element, onSubmit },
    field: (name: keyof z.input<Schema> & string) => ({
      name,
      error: retyped.includes(name) ? undefined : problems[name],
      onInput: () => setRetyped((names) => (names.includes(name) ? names : [...names, name])),
    }),
  };
}

function typedIn(form: HTMLFormElement): Record<string, unknown> {
  const boxes = [...form.querySelectorAll<HTMLInputElement>('input[type=checkbox]')];
  const texts = [...form.querySelectorAll<HTMLInputElement>('input:not([type]), textarea')].filter(
    (field) => field.name && !isPassword(field),
  );
  return {
    ...Object.fromEntries(new FormData(form)),
    ...Object.fromEntries(texts.map(({ name, value }) => [name, typedInField(value)])),
    ...Object.fromEntries(boxes.map(({ name, checked }) => [name, checked])),
  };
}
