import {
  type MouseEvent,
  type ReactNode,
  useCallback,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';
import { classNames } from './class-names.ts';
import styles from './popover.module.css';

const MARGIN_PX = 8;

export interface PopoverProps {
  /** The button that opens it, which spreads the props it is given. */
  trigger: (props: {
    popoverTarget: string;
    'aria-expanded'?: true;
    onClick: () => void;
  }) => ReactNode;
  className?: string;
  children: ReactNode;
}

/** Under its button, aligned to the button's end; above it when there is more room there. */
function placeBeside(panel: HTMLElement, button: Element): void {
  const anchor = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const rightToLeft = getComputedStyle(panel).direction === 'rtl';
  const start = rightToLeft ? anchor.left : anchor.right - panel.offsetWidth;
  const left = Math.max(MARGIN_PX, Math.min(start, clientWidth - panel.offsetWidth - MARGIN_PX));
  const roomBelow = clientHeight - anchor.bottom;
  const above = panel.scrollHeight + MARGIN_PX > roomBelow && anchor.top > roomBelow;
  panel.style.margin = '4px 0';
  panel.style.maxHeight = `${(above ? anchor.top : roomBelow) - 2 * MARGIN_PX}px`;
  panel.style.inset = above
    ? `auto auto ${clientHeight - anchor.top}px ${left}px`
    : `${anchor.bottom}px auto auto ${left}px`;
}

const hasNativePopover = () => 'togglePopover' in HTMLElement.prototype;
const buttonOf = (id: string) => document.querySelector<HTMLElement>(`[popovertarget="${id}"]`);

/**
 * A panel that a button opens. A link inside closes it, and so does anything with `data-closes`.
 * It is a native popover, which works even without JavaScript. Before iOS 17 and Chrome 114 there
 * is none, so the open panel moves to the end of the page, where nothing covers or clips it.
 */
export function Popover({ trigger, className, children }: PopoverProps) {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  const close = useCallback(() => {
    if (hasNativePopover()) return void panel.current?.togglePopover(false);
    if (panel.current?.contains(document.activeElement)) buttonOf(id)?.focus();
    // The click that chose an item has yet to reach it.
    setTimeout(() => setOpen(false));
  }, [id]);

  const place = useCallback(() => {
    const button = buttonOf(id);
    if (panel.current && button) placeBeside(panel.current, button);
  }, [id]);

  useLayoutEffect(() => {
    if (!isOpen) return;
    if (!hasNativePopover()) {
      place();
      panel.current?.focus();
    }
    // Before iOS 18.3, a tap outside does not close a native popover either.
    function closeIfOutside({ target }: Event) {
      const isOwn = (part: Element | null) => target instanceof Node && part?.contains(target);
      if (!isOwn(panel.current) && !isOwn(buttonOf(id))) close();
    }
    function closeOnEscape(event: KeyboardEvent) {
      if (event.key === 'Escape' && !hasNativePopover()) close();
    }
    document.addEventListener('pointerdown', closeIfOutside);
    document.addEventListener('keydown', closeOnEscape);
    return () => {
      document.removeEventListener('pointerdown', closeIfOutside);
      document.removeEventListener('keydown', closeOnEscape);
    };
  }, [isOpen, id, close, place]);

  function closeOnChoice({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('a, [data-closes]')) close();
  }

  const isMoved = isOpen && !hasNativePopover();
  const content = (
    <div
      ref={panel}
      id={id}
      popover="auto"
      tabIndex={isMoved ? -1 : undefined}
      data-open={isMoved || undefined}
      className={classNames(styles.popover, className)}
      onBeforeToggle={({ newState }) => {
        setOpen(newState === 'open');
        // It has a size only once it shows, and the next frame comes before it is painted.
        if (newState === 'open') requestAnimationFrame(place);
      }}
      onClickCapture={closeOnChoice}
    >
      {children}
    </div>
  );

  return (
    <>
      {trigger({
        popoverTarget: id,
        'aria-expanded': isOpen || undefined,
        onClick: () => hasNativePopover() || setOpen(!isOpen),
      })}
      {isMoved ? createPortal(content, buttonOf(id)?.closest('dialog') ?? document.body) : content}
    </>
  );
}
