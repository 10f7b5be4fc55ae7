import { stack } from '../pictures/layer-stack.css';
import { canvas as canvasClass } from '../theme/base.css';

/** These say by themselves what has changed, and the user may not be done with them. */
const KEEPS_FOCUS = 'input, select, textarea, [aria-current="page"]';

/**
 * Leads the focus to each new screen's heading, which makes a screen reader announce it, and
 * catches the focus when its control is removed or disabled. It takes none from the page.
 */
export function keepFocus(root: ShadowRoot, signal: AbortSignal): void {
  /** For the screen and each dialog: what last had the focus there, and its ancestors. */
  const paths = new WeakMap<Node, HTMLElement[]>();
  let last: HTMLElement | undefined;
  /** Holds the focus until something better is there. */
  let standIn: HTMLElement | undefined;
  let heading = headingOf(root);
  let title = heading?.textContent;
  let isNewScreen = false;

  function note(focused: Element | null): void {
    if (!(focused instanceof HTMLElement)) return;
    last = focused;
    if (focused !== standIn) paths.set(focused.closest('dialog') ?? root, pathOf(focused));
    // In a tiny window everything scrolls, also away from a control that was focused in place.
    const canvas = focused.closest(`.${canvasClass}`);
    if (canvas && getComputedStyle(canvas).overflowY === 'auto') {
      if (focused.matches(':focus-visible')) focused.scrollIntoView({ block: 'nearest' });
    }
  }

  function noteScreen(): void {
    const now = headingOf(root);
    if (!now || (now === heading && now.textContent === title)) return;
    [heading, title, isNewScreen] = [now, now.textContent, true];
    root.querySelector(`.${canvasClass}`)?.scrollTo(0, 0);
  }

  function onChange(records: MutationRecord[]): void {
    if (records.every(isCosmetic)) return;
    noteScreen();
    const active = root.activeElement;
    const isLost = last && !isUsable(last) && (active || document.activeElement === document.body);
    const dialog = [...root.querySelectorAll('dialog[open]')].at(-1);
    const needsHeading = isNewScreen && !dialog;
    if (needsHeading) isNewScreen = false;

    if (!active && !isLost) last = undefined;
    else if (needsHeading && (isLost || !active?.matches(KEEPS_FOCUS))) focus(heading);
    else if (isLost || active === standIn) recover(dialog ?? root);
  }

  function recover(layer: ParentNode): void {
    const [control, ...ancestors] = paths.get(layer) ?? [];
    if (control && isUsable(control)) return focus(control);
    // A dialog has done away with what opened it.
    const hasLostOpener = !control?.isConnected && last?.closest('dialog:not([open])');
    standIn = (hasLostOpener && headingOf(layer)) || ancestors.find(isUsable);
    if (hasLostOpener) paths.set(layer, standIn ? pathOf(standIn) : []);
    focus(standIn);
  }

  note(root.activeElement);
  root.addEventListener('focusin', () => note(root.activeElement), { signal });
  const observer = new MutationObserver(onChange);
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['disabled', 'open'],
  });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** A tap's picture and total, whose paint should not wait for a search of the whole screen. */
function isCosmetic({ target }: MutationRecord): boolean {
  const element = target instanceof Element ? target : target.parentElement;
  return Boolean(element?.matches(`.${stack}, [part=total]`));
}

function headingOf(layer: ParentNode): HTMLElement | undefined {
  return [...layer.querySelectorAll<HTMLElement>('h1, h2')].find(
    (heading) => isUsable(heading) && (heading.closest('dialog') ?? layer) === layer,
  );
}

function isUsable(element: HTMLElement): boolean {
  return element.offsetHeight > 0 && !element.matches(':disabled');
}

function pathOf(element: HTMLElement): HTMLElement[] {
  return [element, ...(element.parentElement ? pathOf(element.parentElement) : [])];
}

function focus(element?: HTMLElement): void {
  if (element && element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    // Left focusable, it would take the focus at every click on its background.
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element?.focus({ preventScroll: true });
}
