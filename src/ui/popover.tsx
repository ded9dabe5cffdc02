import { type MouseEvent, type ReactNode, useId, useRef } from 'react';
import { classNames } from './class-names.ts';
import styles from './popover.module.css';

const MARGIN_PX = 8;

export interface PopoverProps {
  /** The button that opens it, which spreads the props it is given. */
  trigger: (props: { popoverTarget: string }) => ReactNode;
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

/**
 * A panel that a button opens. The browser gives it Escape, light dismissal and the focus order,
 * even without JavaScript. A link inside closes it, and so does anything with `data-closes`.
 */
export function Popover({ trigger, className, children }: PopoverProps) {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);

  function place() {
    const button = panel.current?.previousElementSibling;
    if (panel.current && button) placeBeside(panel.current, button);
  }

  function closeOnChoice({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('a, [data-closes]')) {
      panel.current?.hidePopover();
    }
  }

  return (
    <>
      {trigger({ popoverTarget: id })}
      <div
        ref={panel}
        id={id}
        popover="auto"
        className={classNames(styles.popover, className)}
        // It has a size only once it shows, and the next frame comes before it is painted.
        onBeforeToggle={(event) => event.newState === 'open' && requestAnimationFrame(place)}
        onClickCapture={closeOnChoice}
      >
        {children}
      </div>
    </>
  );
}
