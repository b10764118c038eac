// A button often goes away once it has done its work, and a screen reader would then start again from the top.

/** Never a control, which a second Enter would set off. */
const canHoldFocus = (element: Node | null | undefined): element is HTMLElement =>
  element instanceof HTMLElement && element.tabIndex < 0 && element.getClientRects().length > 0;

/** The element now at a removed node's position, or else the one before it, or its parent. */
function placeOf({ target, previousSibling }: MutationRecord): HTMLElement | undefined {
  const successor = previousSibling ? previousSibling.nextSibling : target.firstChild;
  return [successor, previousSibling, target, document.getElementById('content')].find(canHoldFocus);
}

/** Moves the focus to a nearby element whenever the focused one is removed from `root`. */
export function keepFocusWithin(root: HTMLElement): void {
  let held: Node | null = null;
  root.addEventListener('focusin', () => (held = document.activeElement));
  // A closing dialog restores the focus itself.
  const tookFocus = (node: Node): boolean => node.contains(held) && !(node instanceof HTMLDialogElement);
  new MutationObserver((changes) => {
    if (!held || held.isConnected || document.activeElement !== document.body) return;
    const removal = changes.find(({ removedNodes }) => [...removedNodes].some(tookFocus));
    const place = removal && placeOf(removal);
    held = null;
    place?.setAttribute('tabindex', '-1');
    place?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
