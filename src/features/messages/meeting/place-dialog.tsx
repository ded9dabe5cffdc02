import { LocateFixed } from 'lucide-react';
import { useState } from 'react';
import { ADDRESS_MAX_LENGTH } from '#domain/limits.ts';
import { mapLink } from '#domain/messages/map-links.ts';
import { visibleText } from '#domain/text/invisible.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { Button } from '#src/ui/button.tsx';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { messageAction } from '../thread/chat.ts';
import { wordPlace } from '../wording.ts';
import styles from './meeting.module.css';
import { PlaceCard } from './place-card.tsx';
import { SendingDialog, type SendingProps } from './sending-dialog.tsx';

/** Without a network, the satellites take a while. */
const LOCATING = { enableHighAccuracy: true, timeout: 30 * SECOND_MS };

export function PlaceDialog({ chat, ...dialog }: SendingProps) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<GeolocationCoordinates>();
  const [locating, setLocating] = useState(false);
  const [problem, setProblem] = useState<'refused' | 'unknown' | 'empty' | 'locating'>();
  const address = visibleText(typed) ? typed.trim() : undefined;
  const position = found && { latitude: found.latitude, longitude: found.longitude };

  function locate() {
    setProblem(undefined);
    setLocating(true);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        setLocating(false);
        setProblem(undefined);
        setFound(coords);
      },
      ({ code, PERMISSION_DENIED }) => {
        setLocating(false);
        setProblem(code === PERMISSION_DENIED ? 'refused' : 'unknown');
      },
      LOCATING,
    );
  }

  function compose() {
    if (!address && !position) return void setProblem(locating ? 'locating' : 'empty');
    const place = { kind: 'place', address, position } as const;
    // An older app shows only this text, so it holds the map's address too.
    const content = [wordPlace(place, t), position && mapLink(place)].filter(Boolean).join('\n');
    return messageAction(chat, content, place);
  }

  return (
    <SendingDialog title={t('meeting.place.title')} compose={compose} {...dialog}>
      {found ? (
        <>
          <PlaceCard place={{ address, position }} />
          <ChipRow wrap>
            <Chip icon={LocateFixed} removable autoFocus onClick={() => setFound(undefined)}>
              {t('meeting.place.found', { metres: Math.ceil(found.accuracy) })}
            </Chip>
          </ChipRow>
        </>
      ) : (
        <Button icon={LocateFixed} size="large" busy={locating} onClick={locate}>
          {t('meeting.place.locate')}
        </Button>
      )}
      <TextField
        label={found ? t('meeting.place.landmark') : t('meeting.place.address')}
        dir={typed ? 'auto' : undefined}
        maxLength={ADDRESS_MAX_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {problem && <Notice tone="danger">{t(`meeting.place.problem.${problem}`)}</Notice>}
      <p className={styles.hint}>{t('meeting.place.safety')}</p>
    </SendingDialog>
  );
}
