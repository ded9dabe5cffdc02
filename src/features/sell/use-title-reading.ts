import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSettled } from '#src/features/forms/use-settled.ts';
import { useMarket } from '#src/ui/use-market.ts';
import type { AdForm } from './ad-form.ts';
import { readAdTitle, type TitleReading } from './read-ad-title.ts';
import type { ChangeForm } from './use-ad-draft.ts';
import { type Values, withReading } from './with-reading.ts';

/** Lets the category and the attributes follow the title. Answers the attributes that it filled in. */
export function useTitleReading(form: AdForm, change: ChangeForm): Values {
  const market = useMarket();
  const title = useSettled(form.title.trim());
  const chosen = form.categoryChosen ? form.category : '';
  const [filled, setFilled] = useState<Values>({});
  // An ad or a draft that is only opened stays as it was.
  const lastRead = useRef(form.category ? `${chosen} ${title}` : '');

  const apply = useEffectEvent(({ category, attributes }: TitleReading) => {
    const read = Object.fromEntries(
      Object.entries(attributes).map(([id, value]) => [id, `${value}`]),
    );
    change((current) => ({
      ...(!current.categoryChosen && { category: category ?? '' }),
      attributes: withReading(current.attributes, filled, read),
    }));
    setFilled(read);
  });
  const read = useEffectEvent((title: string, chosen: string) => {
    const asked = `${chosen} ${title}`;
    if (!title || asked === lastRead.current) return;
    lastRead.current = asked;
    readAdTitle(market, title, chosen).then(
      (reading) => lastRead.current === asked && apply(reading),
      console.warn,
    );
  });
  useEffect(() => read(title, chosen), [title, chosen]);
  // An answer that comes after the ad was posted must not start a new draft.
  useEffect(
    () => () => {
      lastRead.current = '';
    },
    [],
  );

  return Object.fromEntries(
    Object.entries(filled).filter(([id, value]) => form.attributes[id] === value),
  );
}
