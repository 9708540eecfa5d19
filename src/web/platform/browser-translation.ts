// A browser that translates the page swaps its text nodes for nodes of its own, and Preact would go on writing to
// the ones taken out. So they are put back for the length of each render, and for good where the text has changed.

/** For each element that a translator has been at, its children as Preact left them. */
const originals = new Map<Node, Node[]>();

const childrenOf = (parent: Node): Node[] => [...parent.childNodes];

/** The children that an element had before these changes. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  const children = childrenOf(parent);
  for (const { target, previousSibling, addedNodes, removedNodes } of changes.toReversed()) {
    if (target === parent)
      children.splice(children.indexOf(previousSibling as Node) + 1, addedNodes.length, ...removedNodes);
  }
  return children;
}

function noteSwaps(changes: MutationRecord[]): void {
  for (const { target, removedNodes } of changes) {
    const lostText = [...removedNodes].some((node) => node instanceof Text);
    if (lostText && !originals.has(target)) originals.set(target, childrenBefore(target, changes));
  }
}

/** Leaves alone the children that are in place, as moving one would cost it its focus. */
function setChildren(parent: Node, children: Node[]): void {
  for (const child of childrenOf(parent)) if (!children.includes(child)) parent.removeChild(child);
  for (const [index, child] of children.entries()) {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
  }
}

function renderUntranslated(render: () => void): void {
  const swaps = [...originals].map(([parent, original]) => ({ parent, original, translated: childrenOf(parent) }));
  for (const { parent, original } of swaps) setChildren(parent, original);
  const texts = swaps.map(({ parent }) => parent.textContent);
  render();
  const unchanged = swaps.filter(
    ({ parent, original }, index) =>
      parent.isConnected &&
      parent.textContent === texts[index] &&
      parent.childNodes.length === original.length &&
      original.every((child) => child.parentNode === parent),
  );
  originals.clear();
  for (const { parent, original, translated } of unchanged) {
    setChildren(parent, translated);
    originals.set(parent, original);
  }
}

/** Starts watching for a translator. Returns the function through which each of Preact's renders must then run. */
export function watchForTranslation(): (render: () => void) => void {
  const observer = new MutationObserver(noteSwaps);
  observer.observe(document.body, { subtree: true, childList: true });
  return (render) => {
    noteSwaps(observer.takeRecords());
    renderUntranslated(render);
    // These changes were the page's own.
    observer.takeRecords();
  };
}
