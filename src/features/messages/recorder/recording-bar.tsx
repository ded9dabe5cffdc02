import { ChevronLeft, Trash2 } from 'lucide-react';
import { WAVEFORM } from '#domain/limits.ts';
import { VoicePlayer } from '#src/features/voice/voice-player.tsx';
import { Length, Waveform } from '#src/features/voice/waveform.tsx';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './recorder.module.css';
import { CHUNKS_PER_SECOND, waveformOf } from './samples.ts';
import type { Recorder } from './use-recorder.ts';

/** Takes the place of the text box while a recording is made, and until it is sent or deleted. */
export function RecordingBar({ recorder, held }: { recorder: Recorder; held: boolean }) {
  const t = useText();
  const { levels = [], recording } = recorder;
  const isHeard = levels.length > 0;
  const latest = [...Array(WAVEFORM.bars).fill(0), ...levels].slice(-WAVEFORM.bars);
  return (
    <>
      <IconButton icon={Trash2} label={t('messages.voice.delete')} onClick={recorder.discard} />
      {recording ? (
        <div className={styles.bar}>
          <VoicePlayer key={recording.id} {...recording} load={async () => recording.bytes} />
        </div>
      ) : (
        <div className={styles.bar} data-recording={isHeard || undefined}>
          <span className={styles.light} />
          <span role="status" className="visually-hidden">
            {isHeard && t('messages.voice.recording')}
          </span>
          <Length seconds={Math.floor(levels.length / CHUNKS_PER_SECOND)} />
          {held ? (
            <span className={styles.hint}>
              <ChevronLeft size={16} aria-hidden />
              {t('messages.voice.slide')}
            </span>
          ) : (
            <Waveform bars={waveformOf(latest)} played={1} />
          )}
        </div>
      )}
    </>
  );
}
