/*
 * A browser's translator swaps text nodes for <font> elements. React still holds the old nodes, so
 * it throws when it inserts beside one or removes one, and its new words go to a node that is no
 * longer shown. Here an element gets its own children back just as React changes them. The
 * translator then sees new text, and translates that.
 */

const CHILD_METHODS = ['appendChild', 'insertBefore', 'removeChild'] as const;

const isTranslation = (node: Node) => node.nodeName === 'FONT';

/** Watches the page until the returned function is called. */
export function surviveTranslation(): () => void {
  const observer = new MutationObserver((records) => {
    const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
    for (const parent of new Set(translated.map(({ target }) => target))) {
      const isGuarded = Object.hasOwn(parent, 'insertBefore');
      if (!isGuarded && !isTranslation(parent)) guard(parent, childrenBefore(parent, records));
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  return () => observer.disconnect();
}

/** The children that an element had before these changes, with the words that they had. */
function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  const latestFirst = [...records].reverse();
  for (const { target, addedNodes, removedNodes, previousSibling } of latestFirst) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  // A translator may first join neighbouring texts into one.
  for (const { type, target, oldValue } of latestFirst) {
    const isTakenOut = type === 'characterData' && !target.isConnected;
    if (isTakenOut && children.includes(target)) target.nodeValue = oldValue;
  }
  return children;
}

function guard(parent: Node, own: Node[]): void {
  const texts = new MutationObserver(restore);
  for (const child of own) texts.observe(child, { characterData: true });
  for (const method of CHILD_METHODS) {
    Reflect.set(parent, method, (...nodes: Node[]) => {
      restore();
      return Reflect.apply(parent[method], parent, nodes);
    });
  }

  function restore() {
    texts.disconnect();
    for (const method of CHILD_METHODS) Reflect.deleteProperty(parent, method);
    const shown = [...parent.childNodes];
    // The reader has gone back to the original, or React has replaced the whole content.
    if (!shown.some(isTranslation)) return;
    for (const child of shown) if (!own.includes(child)) child.remove();
    // Children that are in place stay there, so that a field keeps the focus.
    own.forEach((child, index) => {
      const there = parent.childNodes[index] ?? null;
      if (there !== child) parent.insertBefore(child, there);
    });
  }
}
