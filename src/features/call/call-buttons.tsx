import { Phone } from 'lucide-react';
import { useState } from 'react';
import type { PhoneWays } from '#domain/users/phone-ways.ts';
import { request } from '#src/data/request.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { Button } from '#src/ui/button.tsx';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { WhatsAppIcon } from '#src/ui/whatsapp-icon.ts';
import styles from './call-buttons.module.css';
import { type PhoneWay, phoneLink, type RevealedPhone } from './phone-links.ts';

const PhoneDialog = lazyPart(() =>
  import('./phone-dialog.tsx').then((module) => module.PhoneDialog),
);

const BUTTONS = [
  { way: 'call', icon: Phone },
  { way: 'whatsApp', icon: WhatsAppIcon },
] as const;

interface Props {
  /** The number is at `${path}/phone` of the API. It is asked for on a tap, and is in no page. */
  path: string;
  /** What the first WhatsApp message asks about. */
  title: string;
  /** The id of that message's text, which is given `title` and `url`. */
  greeting?: string;
  ways: PhoneWays;
}

export function CallButtons({ path, title, greeting = 'listing.phone.greeting', ways }: Props) {
  const t = useText();
  const asMember = useMemberAction();
  const [asking, setAsking] = useState<PhoneWay>();
  const [shown, setShown] = useState<{ way: PhoneWay; href: string; formatted: string }>();

  async function reach(way: PhoneWay) {
    setAsking(way);
    const call = request<RevealedPhone>({ method: 'POST', path: `${path}/phone`, body: { way } });
    const { data: number } = await call.finally(() => setAsking(undefined));
    const url = location.origin + location.pathname;
    const href = phoneLink(way, number, t(greeting, { title, url }));
    setShown({ way, href, formatted: number.formatted });
    if (way === 'whatsApp') window.open(href, '_blank', 'noreferrer');
    else if (matchMedia('(pointer: coarse)').matches) location.assign(href);
  }

  const tap = (way: PhoneWay) =>
    ways.guests ? reach(way).catch(showFailure) : asMember(() => reach(way));

  return (
    <>
      {BUTTONS.filter(({ way }) => ways[way]).map(({ way, icon }) => (
        <Button
          key={way}
          size="large"
          icon={icon}
          className={styles[way]}
          busy={asking === way}
          onClick={() => tap(way)}
        >
          {t(`listing.phone.${way}`)}
        </Button>
      ))}
      {shown && <PhoneDialog {...shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
