// Keeps the keyboard's place when the element that has the focus is removed or hidden.

/** The element that had the focus last, and all that held it then, from the inside out. */
let trail: HTMLElement[] = [];

const isUsable = (element: HTMLElement) =>
  element.isConnected && element.getClientRects().length > 0 && !element.closest("[inert]");

function moveToNearest() {
  const [last, active] = [trail[0], document.activeElement];
  if (!last || (active !== last && active !== document.body)) return;
  if (last.isConnected && !last.closest("[hidden], [inert]")) return;
  const nearest = trail.find(isUsable);
  if (!nearest || nearest === document.body) return;
  if (nearest.tabIndex < 0) nearest.tabIndex = -1;
  nearest.focus({ preventScroll: true });
}

export function keepFocus() {
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "inert"] };
  new MutationObserver(moveToNearest).observe(document.body, changes);
}
