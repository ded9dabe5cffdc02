import { MessageCircle, Phone } from 'lucide-react';
import { type PhoneWays, waysOfShowPhone } from '#domain/users/phone-ways.ts';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { WhatsAppIcon } from '#src/ui/whatsapp-icon.ts';
import { PictureChoice, PictureChoices } from './picture-choices.tsx';

const NONE = waysOfShowPhone(false);

interface Props {
  /** Null while the seller has not answered. */
  value: PhoneWays | null;
  /** As a profile takes them. */
  onChange(changes: { phoneChoices: PhoneWays; showPhone: boolean }): void;
}

/** Whether buyers may call or use WhatsApp, and whether guests may. */
export function PhoneWaysField({ value, onChange }: Props) {
  const t = useText();
  const ways = value ?? NONE;
  const isShown = ways.call || ways.whatsApp;

  function change(changes: Partial<PhoneWays>) {
    const next = { ...ways, ...changes };
    const showPhone = next.call || next.whatsApp;
    onChange({ phoneChoices: showPhone ? next : NONE, showPhone });
  }

  return (
    <>
      <PictureChoices role="group" aria-label={t('phone-ways.question')}>
        <PictureChoice
          picture={<Phone aria-hidden />}
          selected={ways.call}
          onClick={() => change({ call: !ways.call })}
        >
          {t('phone-ways.call')}
        </PictureChoice>
        <PictureChoice
          picture={<WhatsAppIcon aria-hidden />}
          selected={ways.whatsApp}
          onClick={() => change({ whatsApp: !ways.whatsApp })}
        >
          {t('phone-ways.whatsApp')}
        </PictureChoice>
        <PictureChoice
          picture={<MessageCircle aria-hidden />}
          selected={value !== null && !isShown}
          onClick={() => change(NONE)}
        >
          {t('phone-ways.none')}
        </PictureChoice>
      </PictureChoices>
      {isShown && (
        <Checkbox
          label={t('phone-ways.guests')}
          hint={t('phone-ways.guestsHint')}
          checked={ways.guests}
          onChange={({ target }) => change({ guests: target.checked })}
        />
      )}
    </>
  );
}
