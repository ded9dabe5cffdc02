import { type SubmitEvent, useEffect, useRef, useState } from 'react';
import { missingFields } from '#domain/shops/missing-fields.ts';
import { type Shop, type ShopChanges, shopChangesSchema } from '#domain/shops/shop.ts';
import { fieldProblems } from '#domain/validation/field-problems.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { sync } from '#src/data/sync.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { ofType } from '#src/db/outbox.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { useText } from '#src/ui/texts/use-text.ts';

type Field = keyof ShopChanges;
type TextField = 'name' | 'handle' | 'description' | 'address' | 'awayText';

/**
 * A form for some of a shop's fields. It sends only what was touched, so that another device's
 * changes to the rest are kept, and it shows a refused change again with the server's reasons.
 */
export function useShopForm(shop: Shop, fields: Field[], proposed: ShopChanges = {}) {
  const t = useText();
  const element = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState<ShopChanges>({});
  const [problems, setProblems] = useState<Record<string, string>>({});
  const [state, setState] = useState<'storing' | 'saved'>();

  const unsent = (useReplica(outbox) ?? [])
    .filter(ofType('updateShop'))
    .filter(({ payload }) => fields.some((name) => name in payload));
  const refused = unsent
    .flatMap(({ id, payload, delivery }) =>
      delivery.state === 'failed' ? { id, payload, reason: delivery.reason } : [],
    )
    .at(-1);
  const changes = { ...proposed, ...refused?.payload, ...edits };
  const shown = { ...shop, logo: shop.logo?.id, cover: shop.cover?.id, ...changes };

  useEffect(() => {
    if (Object.keys(problems).length === 0) return;
    element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [problems]);

  function edit(more: ShopChanges) {
    setEdits((earlier) => ({ ...earlier, ...more }));
    setState(undefined);
    if (Object.keys(problems).length > 0) setProblems({});
  }

  async function store(payload: ShopChanges) {
    const action = { type: 'updateShop', payload } as const;
    if (refused) await sync.replace(refused.id, action);
    else if (Object.keys(payload).length > 0) await sync.perform(action);
    setEdits({});
    setState('saved');
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (state === 'storing' || (state === 'saved' && !refused)) return;
    const replies = changes.replies?.filter((reply) => reply.trim());
    const { data, error } = shopChangesSchema.safeParse({
      ...changes,
      ...(replies && { replies }),
    });
    const found = Object.entries(error ? fieldProblems(error) : missingFields(shown));
    setProblems(
      Object.fromEntries(
        found.map(([path, { code, values }]) => [path.split('.')[0], t(`field.${code}`, values)]),
      ),
    );
    if (!data || found.length > 0) return;
    setState('storing');
    store(data).catch((failure) => {
      setState(undefined);
      showFailure(failure);
    });
  }

  const errorOf = (name: Field) =>
    problems[name] ?? (name in edits ? undefined : refused?.reason.fields?.[name]);

  return {
    shown,
    edit,
    errorOf,
    text: (name: TextField) => ({
      name,
      value: shown[name],
      error: errorOf(name),
      onChange: ({ target }: { target: { value: string } }) => edit({ [name]: target.value }),
    }),
    refusal: refused?.reason,
    isWaiting: unsent.some(({ delivery }) => delivery.state !== 'failed'),
    state,
    props: { ref: element, onSubmit },
  };
}

export type ShopFormState = ReturnType<typeof useShopForm>;
