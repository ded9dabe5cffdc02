import {
  type KeyboardEvent,
  type MouseEvent,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import type { Photo } from '#domain/photos/photo.ts';
import { classNames } from '#src/ui/class-names.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import gallery from './gallery.module.css';
import styles from './photo-viewer.module.css';
import { SlideControls } from './slide-controls.tsx';
import { useSlides } from './use-slides.ts';

const DOUBLE_TAP_MS = 350;

interface Props {
  title: string;
  photos: Photo[];
  first: number;
  onClose(): void;
}

/** A press zooms in on that spot, and scrolling then moves about. Pinching is the browser's own. */
function Zoomable({ photo, label }: { photo: Photo; label: string }) {
  const [zoomed, setZoomed] = useState(false);
  const pressedAt = useRef(0);

  function toggle({ currentTarget: picture, clientX, clientY, detail, timeStamp }: MouseEvent) {
    // People double-tap to zoom, and the second tap would undo the first.
    if (detail > 1 || (detail && timeStamp - pressedAt.current < DOUBLE_TAP_MS)) return;
    pressedAt.current = timeStamp;
    const before = picture.getBoundingClientRect();
    // A key press has no spot, so it takes the middle.
    const x = detail ? clientX : before.left + before.width / 2;
    const y = detail ? clientY : before.top + before.height / 2;
    flushSync(() => setZoomed(!zoomed));
    const after = picture.getBoundingClientRect();
    const growth = after.width / before.width;
    picture.parentElement?.scrollBy(
      after.left + (x - before.left) * growth - x,
      after.top + (y - before.top) * growth - y,
    );
  }

  return (
    <div className={styles.slide}>
      <button type="button" aria-label={label} aria-pressed={zoomed} onClick={toggle}>
        <img src={photo.url} alt="" loading="lazy" />
      </button>
    </div>
  );
}

export function PhotoViewer({ title, photos, first, onClose }: Props) {
  const t = useText();
  const { strip, shown, show } = useSlides(first);
  const count = photos.length;

  const jumpTo = useEffectEvent((index: number) => void show(index, 'instant'));
  useLayoutEffect(() => jumpTo(first), [first]);

  function turnWithKeys({ key, currentTarget }: KeyboardEvent) {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!step || currentTarget.querySelector('[aria-pressed=true]')) return;
    show(shown + (getComputedStyle(currentTarget).direction === 'rtl' ? -step : step));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: hears the keys of the controls inside
    <div onKeyDown={turnWithKeys} className={styles.keys}>
      <Dialog
        open
        title={title}
        onClose={onClose}
        className={classNames(styles.viewer, 'always-dark')}
      >
        <div className={classNames(gallery.strip, styles.strip)} {...strip}>
          {photos.map((photo, at) => (
            <Zoomable
              key={photo.id}
              photo={photo}
              label={t('listing.enlarge', { number: at + 1, count })}
            />
          ))}
        </div>
        <SlideControls {...{ shown, count, show }} />
      </Dialog>
    </div>
  );
}
