/**
 * A browser's translator puts nodes of its own in place of the page's text. React goes on writing to the ones that it
 * made, so the words freeze, and it fails when it next moves one. Here an element gets its own children back as soon as
 * React needs one of them, and the translator then does that element again.
 */

/** What React had put in each element that a translator has been at. */
const ownChildren = new WeakMap<Node, readonly Node[]>();
/** The element that each of React's nodes was taken from. */
const homes = new WeakMap<Node, Node>();

const MOVES = ['appendChild', 'insertBefore', 'removeChild'] as const;
const ANY_CHANGE = { subtree: true, childList: true, characterData: true, attributes: true };

export function allowTranslation(root: Element): void {
  const exiles = new MutationObserver((changes) => {
    for (const { target } of changes) restore(homes.get(target.getRootNode()));
  });

  new MutationObserver((changes) => {
    const invaded = changes.filter(({ addedNodes }) => [...addedNodes].some(isForeign)).map(({ target }) => target);
    for (const parent of new Set(invaded)) {
      const own = ownChildren.get(parent) ?? childrenBefore(parent, changes);
      const taken = own.filter((child) => child.parentNode !== parent && !isForeign(child));
      if (taken.length === 0) continue;
      remember(parent, own);
      for (const child of taken) {
        homes.set(child, parent);
        exiles.observe(child, ANY_CHANGE);
      }
    }
  }).observe(root, { subtree: true, childList: true });
}

/** React marks each node that it keeps hold of. An element's only text is not one: it is written afresh each time. */
function isForeign(node: Node): boolean {
  return !Object.keys(node).some((key) => key.startsWith('__reactFiber'));
}

function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes
    .filter(({ target }) => target === parent)
    .reverse()) {
    const added = new Set<Node>(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

/** Only this element is touched, and a translator does not see it: it runs apart from the page's scripts. */
function remember(parent: Node, own: readonly Node[]): void {
  ownChildren.set(parent, own);
  for (const move of MOVES) {
    const value = (...nodes: Node[]) => {
      restore(parent);
      return Reflect.apply(parent[move], parent, nodes);
    };
    Object.defineProperty(parent, move, { value, configurable: true });
  }
}

/** Children that stayed are not moved, so they keep the focus. */
function restore(parent: Node | undefined): void {
  const own = parent && ownChildren.get(parent);
  if (!own) return;
  ownChildren.delete(parent);
  for (const move of MOVES) Reflect.deleteProperty(parent, move);
  const strangers = [...parent.childNodes].filter((child) => !own.includes(child));
  // With none left, the translation has been undone, or React has emptied the element itself.
  if (strangers.length === 0) return;
  for (const stranger of strangers) stranger.remove();
  for (const [place, child] of own.entries()) {
    const there = parent.childNodes[place] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  }
}
