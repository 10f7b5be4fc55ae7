/**
 * Runs in the page. Lists sideways scrolling, text and controls that are cut off, and controls
 * that are covered after the browser has scrolled to them, as it does for the focus.
 */
export function layoutFaults(host: Element): string[] {
  const root = host.shadowRoot;
  const layer = [...root.querySelectorAll('dialog[open]')].at(-1) ?? root;
  /** Strips that are meant to scroll sideways, and have buttons or keys for it. */
  const strips =
    'nav, nav *, [part=gallery] > [role=group], [role=grid], [role=region][tabindex]:has(> table)';
  const faults = new Set<string>();
  const report = (fault: string, node: Element) =>
    faults.add(`${fault}: ${node.localName} ${(node.ariaLabel ?? node.textContent).slice(0, 40)}`);
  const shown = [...layer.querySelectorAll<HTMLElement>('*')].filter(
    (node) =>
      node.checkVisibility({ visibilityProperty: true }) &&
      !node.closest('svg, [part=toast]') &&
      getComputedStyle(node).clipPath === 'none',
  );

  /** Each box is measured once, though it holds many texts. */
  const boxes = new Map<HTMLElement, ReturnType<typeof measure>>();
  function measure(box: HTMLElement) {
    const { overflowX, overflowY, textOverflow, clipPath } = getComputedStyle(box);
    const edge = box.getBoundingClientRect();
    return { overflowX, overflowY, textOverflow, clipPath, edge, isButton: box.matches('button') };
  }

  function checkCut(node: HTMLElement, { left, right, top, bottom }: DOMRect) {
    let [scrollsX, scrollsY] = [false, false];
    for (let box = node; box; box = box.parentElement) {
      if (!boxes.has(box)) boxes.set(box, measure(box));
      const { overflowX, overflowY, textOverflow, clipPath, edge, isButton } = boxes.get(box);
      if (textOverflow === 'ellipsis' || clipPath !== 'none') return;
      scrollsX ||= overflowX === 'auto' && box.matches(strips);
      if (!scrollsX && (isButton || overflowX !== 'visible')) {
        if (left < edge.left - 1 || right > edge.right + 1) report('cut off at a side', node);
      }
      if (overflowY === 'auto') {
        if (box.clientHeight < Math.min(44, box.scrollHeight)) report('no room to scroll', box);
        [top, bottom, scrollsY] = [edge.top, edge.bottom, true];
      } else if (overflowY !== 'visible' || (isButton && !scrollsY)) {
        // A touch target may reach beyond what is seen of it.
        const slack = node.matches('button') ? 12 : 2;
        if (top < edge.top - slack || bottom > edge.bottom + slack) report('cut off', node);
      }
      if (box.matches('dialog')) return;
    }
  }

  if (document.documentElement.scrollWidth > innerWidth) report('scrolls sideways', document.body);
  const controls = shown.filter((node) => node.matches('a, button, input, select, textarea'));
  for (const node of shown) {
    const isScroller = getComputedStyle(node).overflowX === 'auto' && !node.matches(strips);
    if (isScroller && node.scrollWidth > node.clientWidth + 1) report('scrolls sideways', node);
    if (controls.includes(node)) checkCut(node, node.getBoundingClientRect());
    for (const text of node.childNodes) {
      if (!(text instanceof Text) || !text.data.trim() || node.matches('textarea')) continue;
      const range = new Range();
      range.selectNode(text);
      checkCut(node, range.getBoundingClientRect());
    }
  }

  // An open list covers its neighbours, and closes when the focus leaves it.
  const list = layer.querySelector('[aria-expanded=true] + ul');
  const stops = controls.filter(
    (node) => !node.matches(':disabled') && (list?.contains(node) ?? true),
  );
  for (const node of [...stops, ...stops.toReversed()]) {
    node.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const { x, y, width, height } = node.getClientRects()[0];
    const onTop = root.elementFromPoint(x + width / 2, y + height / 2);
    if (!node.contains(onTop)) report('covered', node);
  }
  for (const node of root.querySelectorAll('*')) if (node.scrollTop) node.scrollTop = 0;
  return [...faults];
}
