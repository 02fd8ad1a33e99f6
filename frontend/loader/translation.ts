// A browser's page translation swaps each text node for nodes of its own. Yew holds on to the original, so its
// changes to that text would not show, and inserting before it would panic. Here the original takes its place again
// just before Yew uses it, and the browser then translates it anew.

/** What stands in for each text node that was taken out of the page. */
const standIns = new WeakMap<Node, ChildNode[]>();

const observer = new MutationObserver(noteStandIns);

function noteStandIns(changes: MutationRecord[]): void {
  for (const { removedNodes, addedNodes, previousSibling } of changes) {
    // A translator replaces the text in one step, or else puts a <font> before it and then removes it.
    const replacements = previousSibling?.nodeName === "FONT" && addedNodes.length === 0 ? [previousSibling] : [...addedNodes];
    for (const removed of removedNodes) {
      if (removed instanceof Text) standIns.set(removed, replacements as ChildNode[]);
    }
  }
}

/** If its place is no longer known, a text goes at the end of its `parent`. */
function restore(node: Node | null, parent?: Node): void {
  if (!(node instanceof Text) || node.parentNode) return;
  noteStandIns(observer.takeRecords());
  const replacements = standIns.get(node);
  if (!replacements) return;
  standIns.delete(node);
  const place = replacements.find((replacement) => replacement.parentNode);
  if (place) place.before(node);
  else parent?.appendChild(node);
  for (const replacement of replacements) replacement.remove();
}

export function allowTranslation(): void {
  observer.observe(document, { childList: true, subtree: true });

  const { insertBefore, removeChild, nodeValue } = Object.getOwnPropertyDescriptors(Node.prototype);
  Object.defineProperties(Node.prototype, {
    insertBefore: {
      value(this: Node, node: Node, next: Node | null) {
        restore(node);
        restore(next, this);
        return insertBefore.value?.call(this, node, next);
      },
    },
    removeChild: {
      value(this: Node, child: Node) {
        restore(child, this);
        return removeChild.value?.call(this, child);
      },
    },
    nodeValue: {
      set(this: Node, text: string | null) {
        restore(this);
        nodeValue.set?.call(this, text);
      },
    },
  });
}
