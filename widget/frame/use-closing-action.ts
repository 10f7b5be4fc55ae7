import { useEffect, useRef, type MouseEvent, type RefObject } from 'react';

/** Makes a click handler of an action that closes the card. */
export type Closing = (action: () => void) => (event: MouseEvent) => void;

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** A card that closes gives the focus back, and takes the second half of a double tap with it. */
export function useClosingAction(subject: unknown): {
  ref: RefObject<HTMLDivElement | null>;
  closing: Closing;
} {
  const ref = useRef<HTMLDivElement>(null);
  const cause = useRef<Element>(undefined);
  useEffect(() => {
    const focused = (ref.current?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    if (focused && !ref.current?.contains(focused)) cause.current = focused;
  }, [subject]);

  const closing: Closing = (action) => (event) => {
    const root = event.currentTarget.getRootNode() as ShadowRoot;
    const isPointer = event.detail > 0;
    if (isPointer) swallowSecondTap(root.host, event);
    action();
    requestAnimationFrame(() => {
      const group = cause.current?.closest('[role=radiogroup]');
      const target = group?.querySelector(':checked') ?? cause.current;
      const next = target?.isConnected ? target : root.querySelector(':checked[type=radio]');
      if (next instanceof HTMLElement) next.focus({ preventScroll: isPointer });
    });
  };
  return { ref, closing };
}

/** On the element itself, which hears a tap before React does at its shadow root. */
function swallowSecondTap(host: Element, { clientX, clientY }: MouseEvent): void {
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP_MS) };
  function swallow(event: Event): void {
    const tap = event as globalThis.MouseEvent;
    if (Math.hypot(tap.clientX - clientX, tap.clientY - clientY) > DOUBLE_TAP_PX) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ['mousedown', 'click']) host.addEventListener(type, swallow, options);
}
