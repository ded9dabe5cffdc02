import { type PointerEvent, type RefObject, useRef } from 'react';

const CLOSING_PULL_PX = 80;

/** Props for the grip of a sheet: the sheet follows a finger down, and closes if let go far enough. */
export function usePullDown(sheet: RefObject<HTMLElement | null>, close: () => void) {
  const startY = useRef<number>(undefined);
  const pullOf = ({ clientY }: PointerEvent) => Math.max(0, clientY - (startY.current ?? clientY));

  function letGo() {
    startY.current = undefined;
    sheet.current?.style.removeProperty('transform');
  }

  return {
    onPointerDown({ pointerType, clientY }: PointerEvent) {
      if (pointerType === 'touch') startY.current = clientY;
    },
    onPointerMove(event: PointerEvent) {
      if (startY.current === undefined) return;
      sheet.current?.style.setProperty('transform', `translateY(${pullOf(event)}px)`);
    },
    onPointerUp(event: PointerEvent) {
      if (pullOf(event) > CLOSING_PULL_PX) close();
      letGo();
    },
    onPointerCancel: letGo,
  };
}
