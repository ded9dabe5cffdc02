import type { TouchEvent, UIEvent } from 'react';

const SLOP_PX = 8;
/** A touch this soon after the list moved may only be meant to stop it. */
const STILL_MS = 200;
/** Any longer may be a press for the link's menu. */
const LONGEST_MS = 300;

let scrolledAt = Number.NEGATIVE_INFINITY;
let start: { x: number; y: number; at: number } | undefined;

export function noteScroll({ timeStamp }: UIEvent): void {
  scrolledAt = timeStamp;
}

export function noteTouch({ touches, timeStamp }: TouchEvent): void {
  const finger = touches.length === 1 ? touches[0] : undefined;
  start = finger && { x: finger.clientX, y: finger.clientY, at: timeStamp };
}

/** Whether this lift surely ends a tap, which then need not wait for its click. */
export function endsPlainTap({ changedTouches, cancelable, timeStamp }: TouchEvent): boolean {
  const finger = changedTouches[0];
  if (!start || !finger || !cancelable) return false;
  const moved = Math.hypot(finger.clientX - start.x, finger.clientY - start.y);
  return moved < SLOP_PX && timeStamp - start.at < LONGEST_MS && start.at - scrolledAt > STILL_MS;
}
