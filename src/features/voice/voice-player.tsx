import { Pause, Play } from 'lucide-react';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { type LoadVoice, usePlayback } from './use-playback.ts';
import styles from './voice.module.css';
import { clockOf, Length, Waveform } from './waveform.tsx';

interface Props {
  seconds: number;
  waveform?: number[];
  /** Called at the first press on Play. */
  load: LoadVoice;
  withSpeed?: boolean;
}

export function VoicePlayer({ seconds, waveform, load, withSpeed }: Props) {
  const t = useText();
  const { state, problem, position, speed, ...playback } = usePlayback(load);
  const isPlaying = state === 'playing';
  const times = { position: clockOf(position), length: clockOf(seconds) };
  return (
    <div className={styles.player} data-voice={state}>
      <audio {...playback.audioProps} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? t('voice.pause') : t('voice.play')}
        className={styles.play}
        busy={state === 'loading'}
        onClick={playback.toggle}
      />
      <div className={styles.track}>
        <Waveform bars={waveform} played={position / seconds || 0} />
        <input
          type="range"
          max={seconds}
          step="any"
          value={position}
          aria-label={t('voice.seek')}
          aria-valuetext={t('voice.position', times)}
          onChange={({ target }) => playback.seek(target.valueAsNumber)}
        />
      </div>
      <Length seconds={position || seconds} />
      {withSpeed && (
        <button type="button" className={styles.speed} data-repeatable onClick={playback.nextSpeed}>
          <span className="visually-hidden">{t('voice.speed')}</span>
          <bdi dir="ltr">{t('voice.times', { speed })}</bdi>
        </button>
      )}
      {problem && (
        <p role="alert" className={styles.problem}>
          {t(`voice.problem.${problem}`)}
        </p>
      )}
    </div>
  );
}
